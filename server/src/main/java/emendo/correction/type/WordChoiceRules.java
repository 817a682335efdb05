package emendo.correction.type;

import static emendo.correction.grammar.WordClass.ADVERB;
import static emendo.correction.grammar.WordClass.CONJUNCTION;
import static emendo.correction.grammar.WordClass.MIXED;
import static emendo.correction.grammar.WordClass.NOUN;
import static emendo.correction.grammar.WordClass.PREPOSITION;
import static emendo.correction.grammar.WordClass.PUNCTUATION;
import static emendo.correction.grammar.WordClass.QUANTIFIER;
import static emendo.correction.grammar.WordList.NEGATIVES;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordClass;
import emendo.correction.grammar.WordList;

/** What is left: a word missing (M), unnecessary (U) or to be replaced (R), and its class. */
final class WordChoiceRules {
  private WordChoiceRules() {}

  static String select(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (draft.words().isEmpty()) {
      // We arrived at [ -> the] airport; tea[, -> and] coffee
      return "M" + WordClass.of(fix).letter();
    }
    if (fix.words().isEmpty()) {
      // They discussed [about -> ] the plan.
      return "U" + WordClass.of(draft).letter();
    }
    if (isNegation(draft, fix)) {
      return "X";
    }
    // I [did -> made] a mistake.
    return "R" + sharedClass(draft, fix).letter();
  }

  /** I didn't see [nothing -> anything]; I [no -> don't] like it */
  private static boolean isNegation(Phrase draft, Phrase fix) {
    if (!draft.any(term -> term.in(NEGATIVES))) {
      return false;
    }
    if (fix.any(term -> term.in(NEGATIVES))) {
      return draft.is("no", "not") && fix.size() == 2 && fix.first().isFormOf("do");
    }
    Term earlier = fix.first().previous(term -> !term.in(NEGATIVES) && !term.isPunctuation());
    return earlier.in(NEGATIVES) && (fix.lower().startsWith("any") || fix.is("ever"));
  }

  private static WordClass sharedClass(Phrase draft, Phrase fix) {
    WordClass was = WordClass.of(draft);
    WordClass is = WordClass.of(fix);
    if (was == is) {
      return is == PUNCTUATION ? MIXED : is;
    }
    // The tagger errs on the draft, so the dictionary has a say.
    if (draft.size() == 1 && was.isOpen() && is.isOpen()) {
      Term old = draft.first();
      if (is.admits(old) || !old.isKnown()) {
        return is;
      }
      if (fix.size() == 1 && was.admits(fix.first())) {
        return was;
      }
    }
    if (draft.in(WordList.PREPOSITIONS) && fix.in(WordList.PREPOSITIONS)) {
      return PREPOSITION;
    }
    if (is == CONJUNCTION
        && (was == ADVERB || draft.is("that") || draft.in(WordList.PART_TIME_CONJUNCTIONS))) {
      // [However -> But] it rained.
      return CONJUNCTION;
    }
    if (draft.is("which", "what") && is == QUANTIFIER) {
      return QUANTIFIER;
    }
    if ((was == ADVERB && isAdverbial(fix)) || (is == ADVERB && isAdverbial(draft))) {
      // [Especially -> In particular], I liked the food.
      return ADVERB;
    }
    // the [viewers -> members of the audience]
    return was == NOUN && is == MIXED && fix.first().isNoun() && fix.last().isNoun() ? NOUN : MIXED;
  }

  private static boolean isAdverbial(Phrase phrase) {
    return phrase.size() > 1 && phrase.size() <= 3 && phrase.first().in(WordList.PREPOSITIONS);
  }
}
