package emendo.cli;

import emendo.io.StandardOutput;
import emendo.lsp.Server;
import java.io.BufferedOutputStream;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /** Knows what editors pass without picocli, which would add a tenth of a second to the start. */
  static Optional<LspCommand> fromEditor(String[] arguments) {
    Matcher usual =
        Pattern.compile("lsp(?:\0--stdio)?(?:\0--clientProcessId=(\\d{1,18}))?")
            .matcher(String.join("\0", arguments));
    if (!usual.matches()) {
      return Optional.empty();
    }
    LspCommand command = new LspCommand();
    command.editorProcess = usual.group(1) == null ? null : Long.valueOf(usual.group(1));
    return Optional.of(command);
  }

  @Override
  public Integer call() {
    return Server.serve(
        System.in, new BufferedOutputStream(StandardOutput.reserve()), editorProcess);
  }
}
