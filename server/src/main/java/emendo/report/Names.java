package emendo.report;

import emendo.workspace.Project.Identity;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** Students' and assignments' names, which come from paths. */
public final class Names {
  /** Alphabetical whatever the case and accents, with "week-2" before "week-10". */
  public static final Comparator<String> ORDER =
      Comparator.comparing(Names::sortKey).thenComparing(Comparator.naturalOrder());

  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern INITIAL = Pattern.compile("(?<=^|[ -])\\p{Ll}");
  private static final Pattern FIRST_LETTER = Pattern.compile("(?<=^|^\\d{1,3}\\. )\\p{Ll}");

  private Names() {}

  /** "ana_silva" is Ana Silva. */
  public static String student(String name) {
    return capitalise(INITIAL, name.replace('_', ' '));
  }

  /** "1-my-town" is "1. My town". */
  public static String assignment(String name) {
    String numbered = name.replaceFirst("^(\\d{1,3})[-_ ](?=\\p{L})", "$1. ");
    return capitalise(FIRST_LETTER, numbered.replaceAll("_|(?<!\\d)-|-(?!\\d)", " "));
  }

  public static String work(Identity identity) {
    return student(identity.student()) + " · " + assignment(identity.assignment());
  }

  private static String capitalise(Pattern letters, String text) {
    return letters.matcher(text).replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
  }

  private static String sortKey(String name) {
    String bare =
        Normalizer.normalize(name, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT);
    return DIGITS
        .matcher(bare)
        .replaceAll(
            number -> "0".repeat(Math.max(0, 12 - number.group().length())) + number.group());
  }
}
