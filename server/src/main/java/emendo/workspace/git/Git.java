package emendo.workspace.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.inference.UnavailableException;
import emendo.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Runs the user's git in one folder. */
record Git(Path folder) {

  /** What a git command left. */
  static final class Reply {
    private final boolean succeeded;
    private final byte[] output;
    private final String complaint;

    private Reply(boolean succeeded, byte[] output, String complaint) {
      this.succeeded = succeeded;
      this.output = output;
      this.complaint = complaint;
    }

    boolean succeeded() {
      return succeeded;
    }

    byte[] bytes() {
      if (!succeeded) {
        throw new BadInputException(
            "--base reads the history with git, which says: " + complaint.strip());
      }
      return output;
    }

    String line() {
      return new String(bytes(), UTF_8).replaceFirst("\\R\\z", "");
    }

    /** The output of a command that was given {@code -z}. */
    List<String> fields() {
      return bytes().length == 0 ? List.of() : List.of(new String(output, UTF_8).split("\0"));
    }
  }

  Reply run(String... arguments) {
    List<String> command = new ArrayList<>(List.of("git", "--no-optional-locks"));
    command.addAll(List.of(arguments));
    try {
      Process process = new ProcessBuilder(command).directory(folder.toFile()).start();
      process.getOutputStream().close();
      CompletableFuture<byte[]> complaint =
          CompletableFuture.supplyAsync(() -> drain(process.getErrorStream()));
      byte[] output = drain(process.getInputStream());
      return new Reply(
          process.onExit().join().exitValue() == 0, output, new String(complaint.join(), UTF_8));
    } catch (IOException e) {
      throw new UnavailableException("--base needs git on the PATH: " + e.getMessage(), e);
    }
  }

  private static byte[] drain(InputStream stream) {
    try (stream) {
      return stream.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
