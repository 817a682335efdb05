package emendo.io;

import emendo.text.Internal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Objects;

/** A write that the machine refused. The message names the cause and is fit to show to the user. */
@Internal
public final class WriteFailedException extends UncheckedIOException {
  private static final long serialVersionUID = 1L;

  /** {@code target} is a path, or words such as "Standard output". */
  public WriteFailedException(Object target, IOException cause) {
    super(target + " cannot be written: " + reason(cause) + ".", cause);
  }

  private static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof NoSuchFileException) {
      return "its folder does not exist";
    }
    String reason =
        Objects.requireNonNullElse(
            cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage(),
            "the system gave no reason");
    return reason
        .toLowerCase(Locale.ROOT)
        .replace("no space left on device", "the disk is full")
        .replaceFirst("\\.?\\s*$", "");
  }
}
