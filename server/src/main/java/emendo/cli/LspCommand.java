package emendo.cli;

import emendo.io.StandardOutput;
import emendo.lsp.Server;
import java.io.BufferedOutputStream;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Serves an editor. */
@Command(name = "lsp", description = "Run the language server on standard input and output.")
final class LspCommand implements Callable<Integer> {
  @SuppressWarnings("UnusedVariable")
  @Option(
      names = "--stdio",
      description = "Accepted because editors pass it. There is no other transport.")
  private boolean stdio;

  @Option(
      names = "--clientProcessId",
      paramLabel = "N",
      description = "Exit when this process does.")
  private @Nullable Long editorProcess;

  @Override
  public Integer call() {
    return Server.serve(
        System.in, new BufferedOutputStream(StandardOutput.reserve()), editorProcess);
  }
}
