package emendo.review;

import static emendo.text.LearnerText.REVIEW;

import java.util.Locale;

/** What a learner reads about marks that are no plain correction. */
final class MarkWording {
  private MarkWording() {}

  /** A correction's change of words as a sentence; empty where it has none. */
  static String change(Mark mark) {
    if (mark.replacement() == null) {
      return "";
    }
    String original = mark.original().strip();
    String replacement = mark.replacement().strip();
    return REVIEW.of(
        original.isEmpty() ? "insert" : replacement.isEmpty() ? "delete" : "replace",
        original,
        replacement);
  }

  static Mark.Label label(Enum<?> subject, Object... values) {
    String key = subject.name().toLowerCase(Locale.ROOT);
    return Mark.Label.of(
        REVIEW.of(key + ".code"),
        REVIEW.of(key + ".title"),
        REVIEW.of(key + ".explanation", values),
        "");
  }
}
