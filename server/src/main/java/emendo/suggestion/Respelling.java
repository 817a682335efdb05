package emendo.suggestion;

import emendo.suggestion.Proposal.SourceKind;
import emendo.text.Spelling;
import java.util.List;

/** Which word a misspelt one was meant to be. It is wrong in any case, so its mendings compete. */
final class Respelling {
  private static final double PER_LETTER = -2.3;
  private static final double OF_CONTEXT = 0.9;
  private static final double OF_PRECEDENT = 10;

  /** What a word scores that is too far off, or suits too badly, to be worth a guess. */
  private static final double NONE_OF_THEM = -13;

  /** The likelihood of every word, where there is no encoder to tell. */
  private static final double UNJUDGED = -6;

  private Respelling() {}

  static boolean appliesTo(ProposedChange candidate) {
    WordChange change = candidate.change();
    return change.to() - change.from() == 1 && !WordFacts.areKnown(candidate.original());
  }

  /** Zero if only the encoder objects to the word, since the speller knows more words than we. */
  static double probability(ProposedChange candidate, List<ProposedChange> inSentence) {
    List<ProposedChange> rivals =
        inSentence.stream()
            .filter(it -> appliesTo(it) && it.change().from() == candidate.change().from())
            .toList();
    if (rivals.stream().allMatch(it -> it.comesOnlyFrom(SourceKind.ENCODER))) {
      return 0;
    }
    double all = rivals.stream().mapToDouble(Respelling::weight).sum();
    return weight(candidate) / (all + Math.exp(NONE_OF_THEM));
  }

  private static double weight(ProposedChange candidate) {
    MaskOpinion opinion = candidate.opinion();
    double listed =
        candidate.confidence(SourceKind.SPELLER) + candidate.confidence(SourceKind.RULES);
    double made = candidate.confidence(SourceKind.CORPUS) + candidate.confidence(SourceKind.CHAT);
    return (0.05 + listed)
        * (1 + 20 * candidate.confidence(SourceKind.ENCODER))
        * Math.exp(
            PER_LETTER * Spelling.distance(candidate.original(), candidate.change().replacement())
                + OF_CONTEXT * (opinion == null ? UNJUDGED : opinion.ofNew())
                + OF_PRECEDENT * made);
  }
}
