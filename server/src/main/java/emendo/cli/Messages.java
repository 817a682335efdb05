package emendo.cli;

import emendo.io.WriteFailedException;
import emendo.report.Inert;
import emendo.text.BadInputException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** What a command says on standard error, and the exit status that follows from it. */
final class Messages {
  private final PrintWriter err;
  private final Map<Path, Path> aliases = new HashMap<>();
  private int status = ExitStatus.OK;

  Messages(PrintWriter err) {
    this.err = err;
  }

  /** From now on, a temporary folder is called after the archive that was unpacked into it. */
  void call(Path folder, Path archive) {
    aliases.put(folder, archive);
  }

  void remark(String text) {
    err.println(Inert.line("emendo: " + shown(text)));
  }

  void fail(int cause, String text) {
    remark(text);
    status = Math.max(status, cause);
  }

  /** Does one of several jobs. If it fails, that is said and the others go on. */
  void attempt(Path about, Runnable job) {
    try {
      job.run();
    } catch (BadInputException | WriteFailedException e) {
      String file = shown(WorkingFolder.show(about));
      String message = shown(String.valueOf(e.getMessage()));
      fail(
          e instanceof BadInputException ? ExitStatus.BAD_INPUT : ExitStatus.COULD_NOT_RUN,
          message.startsWith(file) ? message : file + ": " + message);
    }
  }

  int status() {
    return status;
  }

  private String shown(String text) {
    String named = text;
    for (Map.Entry<Path, Path> alias : aliases.entrySet()) {
      named = named.replace(alias.getKey().toString(), alias.getValue().toString());
    }
    return WorkingFolder.shortenPathsIn(named);
  }
}
