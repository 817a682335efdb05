package emendo.report;

import emendo.text.Internal;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps users' text from acting on a terminal or on the runner that reads a CI log. */
public final class Inert {
  private static final Pattern BREAK = Pattern.compile("\\r\\n|[\\t\\n\\r\\u2028\\u2029]");
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069&&[^\\t\\n\\r]]");

  // A runner takes "::" at the start of a line for a command, and "##[" or "##vso[" anywhere.
  private static final Pattern LEADING_COLONS =
      Pattern.compile("^([\\s\\p{Z}\\p{Cf}]*+:)(?=\\p{Cf}*+:)");
  private static final Pattern HASHES =
      Pattern.compile("(?i)#(?=\\p{Cf}*+#\\p{Cf}*+(?:vso|teamcity)?\\[)");

  private Inert() {}

  /** The text on one line, with no control character and no workflow command. */
  public static String line(String text) {
    String flat = withoutControls(BREAK.matcher(text).replaceAll(" "));
    return HASHES.matcher(LEADING_COLONS.matcher(flat).replaceFirst("$1 ")).replaceAll("# ");
  }

  /** The same for each line of a longer text. */
  @Internal
  public static String lines(String text) {
    return text.lines().map(line -> line(line) + "\n").collect(Collectors.joining());
  }

  /**
   * The text with a replacement mark for each control character other than tabs and line breaks.
   */
  public static String withoutControls(String text) {
    return mayHaveControls(text) ? CONTROL.matcher(text).replaceAll("\uFFFD") : text;
  }

  /** All output is checked, and this spares nearly all of it a pattern. */
  static boolean mayHaveControls(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < ' ' && c != '\n') || (c > '~' && c < 0xA0) || c >= 0x202A) {
        return true;
      }
    }
    return false;
  }
}
