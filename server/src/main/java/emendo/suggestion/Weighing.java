package emendo.suggestion;

import emendo.suggestion.Proposal.SourceKind;
import emendo.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Weighs what speaks for each change, and chooses those of a sentence that go together. The weights
 * add up to log-odds; {@code docs/suggestions.md} says how they were set.
 */
final class Weighing {
  private static final double LEAST_CHOSEN = 0.5;

  /** No opinion could lift what is less likely than this, and each costs a pass of the encoder. */
  private static final double LEAST_JUDGED = 0.15;

  private static final double BASE = -0.55;
  private static final double OF_ENCODER = 0.55;
  private static final double OF_LIKELIHOOD = 0.2;
  private static final double OF_FIT = 0.22;
  private static final double OF_RULES = 2.45;
  private static final double OF_PRECEDENT = 7;
  private static final double OF_PUNCTUATION = -1.6;
  private static final double OF_MEANING = -0.95;

  private static final double LEAST_LIKELIHOOD = -8;

  /** A correction that is made this seldom in its context says nothing. */
  private static final double IDLE_PRECEDENT = 0.2;

  /** The encoder is never taken to be surer than this, either way. */
  private static final double LEAST_BELIEVED = 0.03;

  /** A tutor may prefer a rarer word, so only this much worse a fit counts against theirs. */
  private static final double LICENCE = 3;

  /** Two changes of grammar that are closer than this are often two ways to mend one mistake. */
  private static final int WORDS_BETWEEN = 2;

  private record Weighed(ProposedChange candidate, double probability) {}

  private Weighing() {}

  static boolean deservesOpinion(ProposedChange candidate) {
    // All the spellings of a word share one pass.
    return Respelling.appliesTo(candidate)
        || anyIsRight(candidate, SourceKind.values()) >= LEAST_JUDGED;
  }

  /** In text order. Where two compete, the tutor's wins, and else the likelier. */
  static List<ProposedChange> choose(List<ProposedChange> candidates) {
    List<ProposedChange> chosen = new ArrayList<>();
    candidates.stream()
        .map(candidate -> new Weighed(candidate, probability(candidate, candidates)))
        .filter(it -> it.probability > LEAST_CHOSEN)
        .sorted(
            Comparator.comparing((Weighed it) -> isTutors(it.candidate))
                .thenComparing(Weighed::probability)
                .reversed())
        .map(Weighed::candidate)
        .forEachOrdered(
            next -> {
              if (chosen.stream().allMatch(it -> goTogether(it, next))) {
                chosen.add(next);
              }
            });
    chosen.sort(Comparator.comparingInt(candidate -> candidate.change().from()));
    return chosen;
  }

  private static double probability(ProposedChange candidate, List<ProposedChange> inSentence) {
    if (Respelling.appliesTo(candidate)) {
      return Math.max(
          candidate.confidence(SourceKind.TUTOR), Respelling.probability(candidate, inSentence));
    }
    MaskOpinion opinion = candidate.opinion();
    if (opinion == null) {
      return anyIsRight(candidate, SourceKind.values());
    }
    // The user chose these sources, so they need no support. Only a bad fit overrules them.
    double asked = anyIsRight(candidate, SourceKind.TUTOR, SourceKind.CHAT, SourceKind.SPELLER);
    double onTrust = logOdds(asked) + OF_FIT * Math.min(0, opinion.fit() + LICENCE);
    return 1 / (1 + Math.exp(-Math.max(onTrust, evidence(candidate, opinion))));
  }

  private static double evidence(ProposedChange candidate, MaskOpinion opinion) {
    double precedent = anyIsRight(candidate, SourceKind.CORPUS, SourceKind.TUTOR);
    double ofKind =
        switch (ChangeKind.of(candidate)) {
          case PUNCTUATION -> OF_PUNCTUATION;
          case MEANING -> OF_MEANING;
          case FORM, GRAMMAR -> 0;
        };
    return BASE
        + OF_ENCODER * logOdds(candidate.confidence(SourceKind.ENCODER))
        + OF_LIKELIHOOD * Math.max(LEAST_LIKELIHOOD, opinion.ofNew())
        + OF_FIT * opinion.fit()
        + OF_RULES * anyIsRight(candidate, SourceKind.RULES, SourceKind.CHAT)
        + OF_PRECEDENT * Math.max(0, precedent - IDLE_PRECEDENT)
        + ofKind;
  }

  private static double anyIsRight(ProposedChange candidate, SourceKind... sources) {
    double allWrong = 1;
    for (SourceKind source : sources) {
      allWrong *= 1 - candidate.confidence(source);
    }
    return 1 - allWrong;
  }

  private static double logOdds(double probability) {
    double held = Math.max(LEAST_BELIEVED, Math.min(1 - LEAST_BELIEVED, probability));
    return Math.log(held / (1 - held));
  }

  private static boolean isTutors(ProposedChange candidate) {
    return candidate.confidence(SourceKind.TUTOR) > LEAST_CHOSEN;
  }

  private static boolean goTogether(ProposedChange one, ProposedChange other) {
    boolean gap =
        Stream.of(one.change(), other.change()).anyMatch(it -> it.isInsertion() || it.isDeletion());
    int least = !isOnSurface(one) && !isOnSurface(other) ? WORDS_BETWEEN : gap ? 1 : 0;
    boolean bothTutors = isTutors(one) && isTutors(other);
    return one.change().distanceTo(other.change()) >= (bothTutors ? Math.min(1, least) : least);
  }

  /** Spelling, capitals and marks leave the grammar around them as it is. */
  private static boolean isOnSurface(ProposedChange candidate) {
    return !WordFacts.areKnown(candidate.original())
        || Spelling.distance(candidate.original(), candidate.change().replacement()) == 0
        || ChangeKind.of(candidate) == ChangeKind.PUNCTUATION;
  }
}
