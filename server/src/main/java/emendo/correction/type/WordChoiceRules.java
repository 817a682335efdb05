package emendo.correction.type;

import static emendo.correction.grammar.CambridgeClass.ADJECTIVE;
import static emendo.correction.grammar.CambridgeClass.ADVERB;
import static emendo.correction.grammar.CambridgeClass.CONJUNCTION;
import static emendo.correction.grammar.CambridgeClass.MIXED;
import static emendo.correction.grammar.CambridgeClass.NOUN;
import static emendo.correction.grammar.CambridgeClass.PREPOSITION;
import static emendo.correction.grammar.CambridgeClass.PRONOUN;
import static emendo.correction.grammar.CambridgeClass.PUNCTUATION;
import static emendo.correction.grammar.CambridgeClass.QUANTIFIER;
import static emendo.correction.grammar.CambridgeClass.VERB;
import static emendo.correction.grammar.WordList.LINKING_ADVERBS;

import emendo.correction.grammar.CambridgeClass;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.FixedPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;

/** What is left: a word missing (M), unnecessary (U) or to be replaced (R), and its class. */
final class WordChoiceRules {
  private WordChoiceRules() {}

  static String select(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (difference.isWordForWord() && draft.words().isEmpty()) {
      // tea[, -> and] coffee
      return "R";
    }
    if (draft.words().isEmpty()) {

      // We arrived at [ -> the] airport.
      return "M" + CambridgeClass.of(fix).letter();
    }
    if (fix.words().isEmpty()) {
      // They discussed [about -> ] the plan; but [At first -> First] is one adverb for another.
      boolean adverb =
          draft.is("at") && draft.after().is("first", "last") && draft.first().startsSentence();
      return adverb ? "RY" : "U" + CambridgeClass.of(draft).letter();
    }
    if (isFixedPhrase(difference)) {
      return "ID";
    }
    // I [did -> made] a mistake.
    return "R" + sharedClass(draft, fix).letter();
  }

  /** [In the other side -> On the other hand]; as a conclusion -> in conclusion */
  private static boolean isFixedPhrase(Difference difference) {
    Phrase draft = difference.draft();
    return (!draft.in(LINKING_ADVERBS) || draft.size() > 3)
        && FixedPhrases.completedBy(difference, LINKING_ADVERBS)
            .filter(phrase -> draft.size() > 1 || phrase.size() > 3)
            .isPresent();
  }

  private static CambridgeClass sharedClass(Phrase draft, Phrase fix) {
    CambridgeClass was = CambridgeClass.of(draft);
    CambridgeClass is = CambridgeClass.of(fix);
    if (draft.is("as", "like") && fix.is("as", "like")) {
      // She works [like -> as] a nurse.
      return PREPOSITION;
    }
    if (fix.is("ago")) {
      // two years [before -> ago]
      return ADVERB;
    }
    if (was == is) {
      return is == PUNCTUATION ? MIXED : is;
    }
    if (draft.size() == 1 && is.includes(draft.first())) {
      // [All -> Everything] was ready.
      return is;
    }
    if (fix.size() == 1 && (was == ADVERB || was == PRONOUN) && was.includes(fix.first())) {
      // I don't like it [too -> either]; is [it -> that] true?
      return was;
    }
    if (draft.size() == 1 && is == ADJECTIVE && is.admits(draft.first())) {
      // a [little -> small] number
      return is;
    }
    if (fix.widen(0, 1).in(WordList.PREPOSITIONS) && fix.size() > 1 && !draft.first().isVerb()) {
      // [in the name -> on behalf] of
      return PREPOSITION;
    }
    if (draft.is("either", "neither", "nor", "or", "and")
        && fix.is("either", "neither", "nor", "or", "so", "whether")) {
      return CONJUNCTION;
    }
    if ((was == VERB || is == VERB) && isVerbPhrase(draft) && isVerbPhrase(fix)) {
      // [attend -> take part in]
      return VERB;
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

  private static boolean isVerbPhrase(Phrase phrase) {
    return phrase.first().isVerb()
        && (CambridgeClass.of(phrase) == VERB
            || (phrase.size() <= 3 && phrase.last().tagged("IN", "TO", "RP")));
  }
}
