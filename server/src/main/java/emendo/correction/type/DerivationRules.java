package emendo.correction.type;

import emendo.correction.grammar.CambridgeClass;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Term;
import java.util.Optional;

/** The wrong member of a word family. */
final class DerivationRules {
  private DerivationRules() {}

  static Optional<String> select(Difference difference) {
    if (!difference.isWordForWord()) {
      return Optional.empty();
    }
    if (difference.swaps("good", "well")) {
      // She sings [good -> well].
      return Optional.of(difference.fix().is("well") ? "DY" : "DJ");
    }
    if (difference.isFlatAdverb()) {
      // He works [hardly -> hard].
      return Optional.of("DY");
    }
    Term old = difference.draft().first();
    Term word = difference.fix().first();
    CambridgeClass wordClass = CambridgeClass.of(word);
    if (!wordClass.isOpen()
        || !isOneFamily(old, word)
        || ConfusionRules.areAlike(old.lower(), word.lower())) {
      return Optional.empty();
    }
    if (wordClass.admits(old)
        && CambridgeClass.of(old) == wordClass
        && !word.isFormOf("practise")) {
      // [boring -> bored] and [classic -> classical] are two adjectives with two meanings.
      return Optional.of("R" + wordClass.letter());
    }
    // sings [beautiful -> beautifully]; a hard [choose -> choice]
    return Optional.of("D" + wordClass.letter());
  }

  private static boolean isOneFamily(Term old, Term word) {
    boolean slip =
        Math.abs(old.lower().length() - word.lower().length()) <= 1
            && Math.max(old.lower().length(), word.lower().length()) <= 5
            && !word.lower().equals(old.lower() + "y");
    return old.sharesLemma(word, "VB")
        || Affixes.areIrregularKin(old.lemma(), word.lemma())
        || (!slip && Affixes.shareStem(old.lower(), word.lower()));
  }
}
