package emendo.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import emendo.review.Limits;
import emendo.review.Marking;
import emendo.review.Notes;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * What a student's folder holds in place of the revision or the reference: a line that gives the
 * version, then JSON, compressed and in Base64. That prevents a glance and is not secrecy. The JSON
 * has the names of the records' fields, so renaming one takes a new version.
 */
public record SealedFile(@Nullable Marking marking, @Nullable Reference reference) {
  private static final int VERSION = 1;
  private static final Pattern LAYOUT = Pattern.compile("emendo-sealed (\\d{1,6})\\b.*\\R((?s).*)");
  private static final int MOST_BYTES = 32 * Limits.TEXT_BYTES;

  /**
   * A reference's prose, the tutor's notes on it, and the help that the student may ask for.
   *
   * @param bullets those of the prose; null where it has none
   */
  public record Reference(
      String text,
      Notes notes,
      boolean hints,
      boolean answers,
      @Internal @Nullable List<Span> bullets) {

    @Internal
    public Reference {}

    public Reference(String text, Notes notes, boolean hints, boolean answers) {
      this(text, notes, hints, answers, null);
    }

    Prose prose() {
      return bullets == null ? Prose.plain(text) : new SealedProse(text, bullets);
    }
  }

  public static SealedFile read(Path file) {
    return decode(file, TextFiles.read(file));
  }

  /** {@code file} is what holds the text. */
  static SealedFile decode(Path file, String text) {
    Matcher layout = LAYOUT.matcher(text);
    if (!layout.matches()) {
      throw damaged(file);
    }
    if (Integer.parseInt(layout.group(1)) > VERSION) {
      throw new BadInputException(
          file + " was written by a newer Emendo. Update Emendo to read it.");
    }
    try (InputStream in =
        new GZIPInputStream(
            new ByteArrayInputStream(Base64.getMimeDecoder().decode(layout.group(2))))) {
      SealedFile sealed =
          new Gson().fromJson(new String(in.readNBytes(MOST_BYTES), UTF_8), SealedFile.class);
      if (sealed == null) {
        throw damaged(file);
      }
      return sealed;
    } catch (IOException | IllegalArgumentException | JsonParseException e) {
      throw damaged(file);
    }
  }

  String encode() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(new Gson().toJson(this).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "emendo-sealed "
        + VERSION
        + " - your tutor's marking. Keep this file beside your work.\n"
        + Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(bytes.toByteArray())
        + "\n";
  }

  private static BadInputException damaged(Path file) {
    return new BadInputException(file + " is damaged. Ask your tutor for a new copy.");
  }
}
