package emendo.correction.explanation;

import static emendo.text.LearnerText.EXPLANATIONS;

import java.util.Optional;

/**
 * Why a correction was made.
 *
 * @param hint leads a student towards the same reason; empty where there is none
 */
record Reason(String text, String hint, Verdict verdict) {

  /** Whether the draft was wrong, or was right and is made better or more formal. */
  enum Verdict {
    ERROR,
    BETTER,
    FORMAL
  }

  static Reason of(String key, Object... slots) {
    return new Reason(
        EXPLANATIONS.of(key, slots),
        EXPLANATIONS.find("hint." + key, slots).orElse(""),
        Verdict.ERROR);
  }

  /** The reason under a key, if what it claims holds. */
  static Optional<Reason> when(boolean holds, String key, Object... slots) {
    return holds ? Optional.of(of(key, slots)) : Optional.empty();
  }
}
