package emendo.suggestion;

import emendo.suggestion.Precedents.Occurrence;
import emendo.suggestion.Precedents.Precedent;
import emendo.suggestion.Proposal.SourceKind;
import emendo.text.Cancellation;
import emendo.text.Dictionary;
import java.util.List;

/** Proposes earlier corrections again, where their words and some of their context stand. */
record PrecedentProposer(Precedents precedents, SourceKind source) implements Proposer {
  /** A context is doubted as if it had stood uncorrected this many times more. */
  private static final double TELLING = 0.5;

  private static final double UNCLEAR = 1.5;
  private static final double ACCIDENTAL = 4;

  /** One correction in thousands of strangers' essays says less than one by this tutor. */
  private static final double STRANGERS = 2;

  @Override
  public List<List<Proposal>> propose(List<PlainSentence> sentences, Cancellation cancellation) {
    return sentences.stream()
        .map(
            sentence ->
                precedents.matchesIn(sentence).stream()
                    .filter(match -> !repeatsNeighbour(sentence, match.change()))
                    .map(match -> proposal(sentence, match))
                    .toList())
        .toList();
  }

  private Proposal proposal(PlainSentence sentence, Occurrence match) {
    Precedent precedent = match.precedent();
    // A tutor who overlooks a misspelling has not allowed it.
    boolean alwaysWrong =
        source == SourceKind.TUTOR && !WordFacts.areKnown(precedent.context().words());
    double stood = alwaysWrong ? precedent.made() : precedent.stood();
    double doubt = doubt(sentence, match) + (source == SourceKind.CORPUS ? STRANGERS : 0);
    return new Proposal(
        match.change(), source, precedent.made() / (stood + doubt), precedent.title());
  }

  /** Whether what is the same in both places is likely to be what made the words wrong. */
  private static double doubt(PlainSentence sentence, Occurrence match) {
    WordChange change = match.change();
    String old = sentence.original(change);
    String fresh = change.replacement();
    String before = sentence.word(change.from() - 1);
    boolean inflects = WordFacts.shareLemma(old, fresh);
    boolean wrongAnywhere =
        !WordFacts.areKnown(old)
            || change.to() - change.from() > 1
            || (old.equalsIgnoreCase(fresh) && Dictionary.isAlwaysCapitalised(old));
    if (wrongAnywhere) {
      return TELLING;
    }
    // "arrived to", "he go", "much people"; but a verb chooses "to" in "to London", not the town.
    boolean governed =
        inflects
            ? before.matches("(?i)\\p{L}+") && !before.matches("(?i)the|and")
            : WordFacts.isContentWord(before);
    boolean governs =
        WordFacts.isContentWord(sentence.word(change.to()))
            && !change.isInsertion()
            && !inflects
            && !WordFacts.isPreposition(old);
    return switch (match.reach()) {
      case BOTH -> TELLING;
      case LEFT, LEFT_LEMMA, FAR_LEFT ->
          governed && PlainSentence.isWord(old + fresh) ? TELLING : UNCLEAR;
      case RIGHT -> governs ? TELLING : UNCLEAR;
      case FAR_RIGHT -> governs || isLightVerb(old) ? TELLING : UNCLEAR;
      case NONE ->
          WordFacts.isContentWord(old) && !inflects && !change.isDeletion() && !isLightVerb(old)
              ? TELLING
              : ACCIDENTAL;
    };
  }

  /** Its object decides whether it is right, as in "make a photo". */
  private static boolean isLightVerb(String word) {
    return WordFacts.lemma(word).matches("make|take|get|give|put|go|come|say|tell|see|know");
  }

  /** "Listen" lacked a "to" once, and "listen to" does not. */
  private static boolean repeatsNeighbour(PlainSentence sentence, WordChange change) {
    List<String> words = new PlainSentence(change.replacement()).words();
    return !words.isEmpty()
        && (words.get(0).equalsIgnoreCase(sentence.word(change.from() - 1))
            || words.get(words.size() - 1).equalsIgnoreCase(sentence.word(change.to())));
  }
}
