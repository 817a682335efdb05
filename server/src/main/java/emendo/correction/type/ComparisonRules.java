package emendo.correction.type;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import java.util.Optional;

/** Comparatives and superlatives of adjectives and adverbs. */
final class ComparisonRules {
  private ComparisonRules() {}

  static Optional<String> select(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (difference.isDeletion()
        && draft.is("more", "most")
        && fix.after().tagged("JJR", "JJS", "RBR")) {
      // [more -> ] better
      return Optional.of("IJ");
    }
    if (difference.swaps("more", "most")) {
      // the [more -> most] beautiful of all
      return Optional.of(fix.after().tagged("JJ") ? "FJ" : "FY");
    }
    if (!difference.isReplacement() || !isGraded(draft) || !isGraded(fix)) {
      return Optional.empty();
    }
    Term old = draft.last();
    Term word = fix.last();
    if (!word.tagged("JJ", "RB") || !(old.sharesLemma(word, "JJ") || old.sharesLemma(word, "RB"))) {
      return Optional.empty();
    }
    if (!isCompared(old) && !isCompared(word)) {
      return Optional.empty();
    }
    // [more cheap -> cheaper] is built wrongly; [worse -> worst] is the wrong degree.
    boolean sameDegree =
        (old.hasForm("JJS") && word.hasForm("JJS")) || (old.hasForm("JJR") && word.hasForm("JJR"));

    String kind = draft.size() == fix.size() && !sameDegree ? "F" : "I";
    return Optional.of(kind + (word.isAdverb() ? "Y" : "J"));
  }

  private static boolean isGraded(Phrase phrase) {
    return phrase.size() == 1 || (phrase.size() == 2 && phrase.first().is("more", "most"));
  }

  private static boolean isCompared(Term term) {
    return term.canBe("JJR") || term.canBe("JJS") || term.canBe("RBR") || term.canBe("RBS");
  }
}
