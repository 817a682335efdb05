package emendo.cli;

import emendo.io.WriteFailedException;
import emendo.report.Inert;
import emendo.text.BadInputException;
import java.io.PrintWriter;
import java.nio.file.Path;

/** What a command says on standard error, and the exit status that follows from it. */
final class Messages {
  private final PrintWriter err;
  private int status = ExitStatus.OK;

  Messages(PrintWriter err) {
    this.err = err;
  }

  void remark(String text) {
    err.println(Inert.line("emendo: " + WorkingFolder.shortenPathsIn(text)));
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
      String file = WorkingFolder.show(about);
      String message = WorkingFolder.shortenPathsIn(String.valueOf(e.getMessage()));
      fail(
          e instanceof BadInputException ? ExitStatus.BAD_INPUT : ExitStatus.COULD_NOT_RUN,
          message.startsWith(file) ? message : file + ": " + message);
    }
  }

  int status() {
    return status;
  }
}
