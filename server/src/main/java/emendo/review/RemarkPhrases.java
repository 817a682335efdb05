package emendo.review;

import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;

/** The ways in which tutors write to students, from {@code remarks.properties}. */
final class RemarkPhrases {
  private static final ResourceBundle LISTS =
      ResourceBundle.getBundle("emendo.review.remarks", Locale.ROOT);

  private RemarkPhrases() {}

  /** Each {@code %s} of the form stands for one phrase of a list, as whole words. */
  static Pattern pattern(String form, String... lists) {
    Object[] phrases = new Object[lists.length];
    for (int i = 0; i < lists.length; i++) {
      phrases[i] =
          "(?<!\\p{L})(?:" + LISTS.getString(lists[i]).replace("'", "['’]") + ")(?!\\p{L})";
    }
    return Pattern.compile(
        form.formatted(phrases), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }
}
