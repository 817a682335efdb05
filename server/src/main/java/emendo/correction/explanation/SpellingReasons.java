package emendo.correction.explanation;

import static emendo.correction.explanation.Wording.when;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.text.Spelling;
import java.util.Optional;

/** Points to the letters that are wrong, or to the other word that was meant. */
final class SpellingReasons {
  private static final int MOST_LETTERS = 2;

  private SpellingReasons() {}

  static Optional<String> letters(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (!difference.isWordForWord()) {
      return Optional.empty();
    }
    return slip(draft.lower(), fix.lower(), fix)
        .or(() -> Optional.of(Wording.of("spelling.other", draft, fix)));
  }

  /** The one place where two spellings differ, if there is only one. */
  private static Optional<String> slip(String old, String right, Phrase fix) {
    int head = Spelling.commonPrefix(old, right);
    int tail =
        Spelling.commonPrefix(reversed(old.substring(head)), reversed(right.substring(head)));
    String extra = old.substring(head, old.length() - tail);
    String missing = right.substring(head, right.length() - tail);
    if (Math.max(extra.length(), missing.length()) > MOST_LETTERS
        || !(extra + missing).matches("[a-z]+")) {
      return Optional.empty();
    }

    if (!extra.isEmpty() && !missing.isEmpty()) {
      return extra.equals(reversed(missing))
          ? Optional.of(Wording.of("spelling.swapped", fix, missing.charAt(0), missing.charAt(1)))
          : when(
              Math.min(extra.length(), missing.length()) == 1,
              "spelling.letter",
              fix,
              missing,
              extra);
    }
    String letters = extra + missing;
    if (letters.length() == 1 && right.startsWith(letters, head - 1)) {
      return Optional.of(
          extra.isEmpty()
              ? Wording.of("spelling.double", fix, letters)
              : Wording.of("spelling.single", fix, letters));
    }
    return Optional.of(
        Wording.of(extra.isEmpty() ? "spelling.missing" : "spelling.extra", fix, letters, old));
  }

  static Optional<String> confusion(Difference difference) {
    return WordChoiceReasons.contrast(difference)
        .or(
            () ->
                Optional.of(Wording.of("spelling.confused", difference.draft(), difference.fix())));
  }

  static Optional<String> american(Difference difference) {
    return Optional.of(Wording.of("spelling.american", difference.draft(), difference.fix()));
  }

  private static String reversed(String letters) {
    return new StringBuilder(letters).reverse().toString();
  }
}
