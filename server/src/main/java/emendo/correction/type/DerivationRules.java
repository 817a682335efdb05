package emendo.correction.type;

import emendo.correction.grammar.CambridgeClass;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.text.Spelling;
import java.util.Optional;

/** The wrong member of a word family. */
final class DerivationRules {
  private DerivationRules() {}

  static Optional<String> select(Difference difference) {
    if (!difference.isWordForWord()) {
      return isCompoundAdjective(difference) ? Optional.of("DJ") : Optional.empty();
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
    if (word.isAdjective() && old.lower().equals(word.lower() + "s")) {
      // my [favourites -> favourite] films
      return Optional.of("IJ");
    }
    if (wordClass.admits(old) && ConfusionRules.differInSilentLetter(old.lower(), word.lower())) {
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

  /** a ten [minutes -> -minute] walk */
  private static boolean isCompoundAdjective(Difference difference) {
    Phrase fix = difference.fix();
    return difference.draft().size() == 1
        && fix.size() == 2
        && fix.first().is("-")
        && fix.after().tagged("NN", "JJ")
        && Spelling.commonPrefix(difference.draft().lower(), fix.last().lower()) >= 3;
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
