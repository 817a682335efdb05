package emendo.workspace.school;

import emendo.text.BadInputException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a CSV file. Excel saves one in the code page of its country and does not say which, so
 * each of the common ones is tried for whether it gives words.
 */
final class SheetEncoding {
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final List<Charset> OTHERS =
      Stream.of("windows-1250", "windows-1251", "x-MacRoman").map(Charset::forName).toList();

  private static final String FOREIGN = "[\\p{L}&&[^\\p{ASCII}]]";
  private static final Pattern NONSENSE =
      Pattern.compile(
          String.join(
              "|",
              "[\\uFFFD\\x80-\\x9F]",
              "\\p{L}[^\\p{ASCII}\\p{L}\\h‘’“”«»„–—…´·°€£®™]",
              "[^\\p{ASCII}\\p{L}\\h‘’“”«»„–—…´·°€¿¡]\\p{L}",
              "\\p{Ll}[\\p{Lu}&&[^\\p{ASCII}]]",
              "[\\p{Ll}&&[^\\p{ASCII}ß]]\\p{Lu}",
              "\\p{IsLatin}\\p{IsCyrillic}|\\p{IsCyrillic}\\p{IsLatin}",
              "(?:(?=\\p{IsLatin})" + FOREIGN + "){4}"));

  private SheetEncoding() {}

  /** {@code guessed} is told of an encoding that the bytes do not prove. */
  static String decode(
      Path file, byte[] bytes, @Nullable Charset given, Consumer<Charset> guessed) {
    if (given != null) {
      return new String(bytes, given);
    }
    if (bytes.length > 1
        && (bytes[0] & 0xFE) == 0xFE
        && (bytes[1] & 0xFE) == 0xFE
        && bytes[0] != bytes[1]) {
      return new String(bytes, StandardCharsets.UTF_16);
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUnicode) {
      Charset charset = guess(file, bytes);
      guessed.accept(charset);
      return new String(bytes, charset);
    }
  }

  private static Charset guess(Path file, byte[] bytes) {
    Predicate<Charset> givesWords = charset -> !NONSENSE.matcher(new String(bytes, charset)).find();
    if (givesWords.test(WESTERN)) {
      return WESTERN;
    }
    List<Charset> fitting = OTHERS.stream().filter(givesWords).toList();
    if (fitting.size() != 1) {
      throw new BadInputException(
          file
              + " is not in UTF-8, and its encoding is not clear. In Excel, save it as \"CSV UTF-8\" or as .xlsx, or name the encoding, as in --encoding Shift_JIS.");
    }
    return fitting.get(0);
  }
}
