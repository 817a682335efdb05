package emendo.workspace;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import emendo.io.SafeFiles;
import emendo.review.Limits;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.word.OtherFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and writes text files, with errors that a user can act on. */
public final class TextFiles {
  /** UTF-16 takes twice the room of the longest text, and a byte-order mark. */
  private static final int MOST_BYTES = 2 * Limits.TEXT_BYTES + 2;

  /** The decoder does not look at the end of its buffer. */
  private static final int UNEXAMINED_BYTES = 8;

  private static final int FEW_CONTROLS = 16;

  private TextFiles() {}

  public static String read(Path file) {
    return decode(file.toString(), readBytes(file, MOST_BYTES));
  }

  /** At most one byte more than the limit, which is enough to tell that the file is past it. */
  @Internal
  public static byte[] readBytes(Path file, int limit) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadInputException(file + " is not a file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(limit + 1);
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + " does not exist.", e);
    } catch (AccessDeniedException e) {
      throw new BadInputException(file + " cannot be read: permission denied.", e);
    } catch (IOException e) {
      throw new BadInputException(file + " cannot be read: " + e.getMessage(), e);
    }
  }

  public static String decode(String name, byte[] bytes) {
    if (bytes.length > MOST_BYTES) {
      throw Limits.tooLarge(name);
    }
    StringWriter text = new StringWriter();
    try (Reader reader =
        new SmartEncodingInputStream(
                new ByteArrayInputStream(bytes),
                bytes.length + UNEXAMINED_BYTES,
                Charset.forName("windows-1252"))
            .getReader()) {
      reader.transferTo(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return requireText(name, text.toString());
  }

  /** An odd control character is the writer's own; one in twenty is not writing. */
  private static String requireText(String name, String text) {
    if (text.startsWith("%PDF-") || text.startsWith("{\\rtf")) {
      throw (text.startsWith("%") ? OtherFormat.PDF : OtherFormat.RTF).refuse(name);
    }
    long controls = text.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
    if (text.contains("\0") || controls > Math.max(FEW_CONTROLS, text.length() / 20)) {
      throw new BadInputException(
          name + " is not a text file. Save it as plain text (UTF-8) or as .docx.");
    }
    return text;
  }

  /** Writes a file that must not exist yet, and the folders above it. */
  public static void create(Path file, String text) {
    SafeFiles.create(file, text);
  }

  public static void create(Path file, byte[] bytes) {
    SafeFiles.create(file, bytes);
  }

  /** A reader sees the old file or the new one, never a part. */
  public static void replace(Path file, String text) {
    SafeFiles.replace(file, text);
  }
}
