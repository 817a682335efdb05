package emendo.correction.explanation;

import static emendo.correction.grammar.WordList.COLLOCATIONS;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.FixedPhrases;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Why one word and not another: its usual partner, or a set phrase. */
final class WordChoiceReasons {
  private WordChoiceReasons() {}

  static Optional<Reason> setPhrase(Difference difference) {
    Phrase draft = difference.draft();
    // A wholly different phrase has another meaning, and is not this one gone wrong.
    return FixedPhrases.completedBy(difference, WordList.SET_PHRASES)
        .or(() -> FixedPhrases.completedBy(difference, WordList.LINKING_ADVERBS))
        .filter(
            phrase ->
                phrase.size() > difference.fix().size()
                    && draft.size() <= 1
                    && difference.fix().size() <= 1)
        .filter(
            phrase -> difference.present().first().tagged("IN", "TO", "DT") || phrase.size() > 3)
        .map(phrase -> Reason.of("choice.set-phrase", phrase));
  }

  /** I [did -> made] a mistake; [strong -> heavy] rain */
  static Optional<Reason> partner(Difference difference) {
    Term old = difference.draft().first();
    Term word = difference.fix().first();
    Term determiner = word.next(t -> t.tagged("DT", "PRP$", "CD") || t.is("lot", "of")).previous();
    return NounPhrases.headAfter(determiner)
        .filter(noun -> difference.isWordForWord())
        .filter(noun -> COLLOCATIONS.has(word.lemma() + " " + noun.lemma()))
        .filter(noun -> old.isKnown() && !COLLOCATIONS.has(old.lemma() + " " + noun.lemma()))
        .filter(noun -> !old.lemma().equals(word.lemma()))
        .map(
            noun ->
                Reason.of("choice.partner", noun, word.lemma(), word.through(noun), old.lemma()));
  }
}
