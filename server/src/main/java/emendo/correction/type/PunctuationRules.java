package emendo.correction.type;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import java.util.Optional;

/** Changes that leave the letters as they were: marks, capitals and spaces. */
final class PunctuationRules {
  private PunctuationRules() {}

  static Optional<String> select(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (!draft.letters().equals(fix.letters())) {
      if (difference.swaps("'", "'s")) {
        // the children[' -> 's] toys
        return Optional.of("RP");
      }
      // my friend[ -> 's] bike
      boolean possessive =
          !difference.isReplacement()
              && difference.present().size() == 1
              && difference.present().first().tagged("POS");
      return possessive ? Optional.of(difference.isInsertion() ? "MP" : "UP") : Optional.empty();
    }

    boolean hadMarks = hasMarks(draft);
    if (hadMarks == hasMarks(fix)) {
      // [, we -> . We], [london -> London], [every body -> everybody]
      return Optional.of("RP");
    }
    // [it's -> its], [dont -> don't]
    return Optional.of(hadMarks ? "UP" : "MP");
  }

  private static boolean hasMarks(Phrase phrase) {
    return phrase.any(term -> !term.lower().codePoints().allMatch(Character::isLetterOrDigit));
  }
}
