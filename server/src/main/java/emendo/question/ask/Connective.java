package emendo.question.ask;

import emendo.question.gap.ReferenceGap;
import emendo.question.words.JoinedText;
import emendo.text.Span;
import java.util.Optional;
import java.util.regex.Pattern;

/** How the reference joins a missing point to one that the student has. */
record Connective(Connective.Kind kind, Span covered) {
  /** Each with the words between the two, when the missing point comes second and when first. */
  enum Kind {
    /** [She locked the door] and [phoned her aunt]. */
    ANOTHER("[,;]?\\s*and( then)?|[,;]|", "[,;]?\\s*and|[,;]|"),
    /** [Rubber is an insulator], so [no current flows]. */
    RESULT(",?\\s*(and )?(so|therefore)", ",?\\s*because"),
    /** [He is sarcastic], because [it opened late]. */
    REASON(",?\\s*because", ",?\\s*(and )?(so|therefore)");

    private final Pattern missingSecond;
    private final Pattern missingFirst;

    Kind(String missingSecond, String missingFirst) {
      this.missingSecond = Pattern.compile(missingSecond, Pattern.CASE_INSENSITIVE);
      this.missingFirst = Pattern.compile(missingFirst, Pattern.CASE_INSENSITIVE);
    }
  }

  static Optional<Connective> of(ReferenceGap gap) {
    JoinedText reference = gap.verdict().window().reference();
    Span missing = gap.verdict().point().span();
    for (Span covered : gap.covered()) {
      boolean second = covered.compareTo(missing) < 0;
      Span between = second ? covered.gapTo(missing) : missing.gapTo(covered);
      String words = reference.toLocal(between).of(reference.text()).strip();
      boolean read = reference.toLocal(covered).length() > 0;
      for (Kind kind : Kind.values()) {
        if (read && (second ? kind.missingSecond : kind.missingFirst).matcher(words).matches()) {
          return Optional.of(new Connective(kind, covered));
        }
      }
    }
    return Optional.empty();
  }
}
