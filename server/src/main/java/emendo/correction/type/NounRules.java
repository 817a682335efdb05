package emendo.correction.type;

import static emendo.correction.grammar.WordList.MOSTLY_UNCOUNTABLE;
import static emendo.correction.grammar.WordList.UNCOUNTABLE;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Term;
import java.util.Optional;

/** One noun in the wrong number. */
final class NounRules {
  private NounRules() {}

  static Optional<String> select(Difference difference) {
    Term old = difference.draft().first();
    Term noun = difference.fix().first();
    if (difference.draft().size() == 2
        && difference.draft().last().is("'s")
        && difference.fix().size() == 1) {
      // two [story's -> stories]
      return noun.isPluralNoun() && old.sharesLemma(noun, "NN")
          ? Optional.of("IN")
          : Optional.empty();
    }
    if (!difference.isWordForWord() || !noun.isNoun() || !old.sharesLemma(noun, "NN")) {
      return Optional.empty();
    }
    if (old.isFinite() && noun.previous(Term::isAdverb).is("he", "she", "we", "they", "i", "who")) {
      // He [work -> works] is a verb, whatever the tagger makes of it.
      return Optional.of("AGV");
    }
    if (noun.in(UNCOUNTABLE) || (noun.in(MOSTLY_UNCOUNTABLE) && !isCounted(noun))) {
      // some [advices -> advice]
      return Optional.of("CN");
    }
    if (noun.is("people") && old.is("peoples")) {
      return Optional.of("IN");
    }
    // three [child -> children] is demanded by another word; I like [dog -> dogs] is not.
    return Optional.of(isDemanded(noun) ? "AGN" : "FN");
  }

  private static boolean isDemanded(Term noun) {
    boolean plural = noun.isPluralNoun();
    if (NounPhrases.numberCue(noun, plural).isPresent()) {
      return true;
    }
    Term before = NounPhrases.beforeModifiers(noun);
    if (!plural) {
      return noun.next().is("is", "was", "has")
          || before.previous().is("is", "was", "kind", "sort", "type")
          || noun.previous().is("first", "second", "third");
    }
    Term quantifier = before.is("of", "the") ? before.previous() : before;
    return quantifier.is("all", "lot", "lots", "most", "any")
        || noun.next().is("are", "were", "have")
        || before.is("are", "were")
        || before.previous().is("are", "were", "kinds", "sorts", "types")
        || (before.is("our", "their") && noun.is("lives", "minds", "bodies", "heads", "faces"));
  }

  private static boolean isCounted(Term noun) {
    return NounPhrases.beforeModifiers(noun).is("a", "an", "one", "each", "every", "another");
  }
}
