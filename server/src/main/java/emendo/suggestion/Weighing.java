package emendo.suggestion;

import emendo.suggestion.Proposal.SourceKind;
import emendo.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Weighs what speaks for each change, and chooses those of a sentence that go together. Its numbers
 * were set by reasoning, and were fitted to no corpus.
 */
final class Weighing {
  private static final double LEAST_CHOSEN = 0.55;

  /** No opinion could lift what is less likely than this, and each costs a pass of the encoder. */
  private static final double LEAST_JUDGED = 0.14;

  /** The encoder both proposes and judges, and should not be heard twice in full. */
  private static final double ENCODERS_SHARE = 0.7;

  private static final double WEIGHT_OF_FIT = 0.35;
  private static final double STRONGEST_FIT = 6;

  /** A tutor may prefer a rarer word, so only this much worse a fit counts against theirs. */
  private static final double TUTORS_LICENCE = 3;

  /** Two changes of grammar that are closer than this are often two ways to mend one mistake. */
  private static final int WORDS_BETWEEN = 2;

  private Weighing() {}

  static boolean deservesOpinion(ProposedChange candidate) {
    boolean encoderAlone =
        candidate.proposals().stream().allMatch(it -> it.source() == SourceKind.ENCODER);
    // All the spellings of a word share one pass.
    boolean worthwhile =
        prior(candidate) >= LEAST_JUDGED || candidate.confidence(SourceKind.SPELLER) > 0;
    return worthwhile && (!encoderAlone || keepsMeaning(candidate));
  }

  /** In text order. Where two compete, the tutor's wins, and else the likelier. */
  static List<ProposedChange> choose(List<ProposedChange> candidates) {
    Comparator<ProposedChange> order =
        Comparator.comparing((ProposedChange it) -> it.confidence(SourceKind.TUTOR) >= LEAST_CHOSEN)
            .thenComparing(Weighing::probability)
            .reversed();
    List<ProposedChange> chosen = new ArrayList<>();
    for (ProposedChange next : candidates.stream().sorted(order).toList()) {
      if (probability(next) >= LEAST_CHOSEN
          && chosen.stream().allMatch(it -> goTogether(it, next))) {
        chosen.add(next);
      }
    }
    chosen.sort(Comparator.comparingInt(candidate -> candidate.change().from()));
    return chosen;
  }

  /** The chance that at least one of its sources is right. */
  private static double prior(ProposedChange candidate) {
    double allWrong = 1;
    for (SourceKind source : SourceKind.values()) {
      allWrong *=
          1 - candidate.confidence(source) * (source == SourceKind.ENCODER ? ENCODERS_SHARE : 1);
    }
    return 1 - allWrong;
  }

  private static double probability(ProposedChange candidate) {
    double prior = prior(candidate);
    double odds = prior / (1 - prior) * Math.exp(WEIGHT_OF_FIT * fit(candidate));
    return odds / (1 + odds);
  }

  private static double fit(ProposedChange candidate) {
    double fit = Objects.requireNonNullElse(candidate.fit(), 0.0);
    if (!WordFacts.areKnown(candidate.original())) {
      // It is wrong in any case, so the fit only chooses among spellings, and the nearer ones
      // first.
      return Math.max(0, fit - 2 * Math.max(0, distance(candidate) - 1));
    }
    if (fit < 0 && candidate.confidence(SourceKind.TUTOR) > 0) {
      return Math.min(0, fit + TUTORS_LICENCE);
    }
    return Math.min(fit, STRONGEST_FIT);
  }

  /** The encoder knows which words are likely, and not which the student meant. */
  private static boolean keepsMeaning(ProposedChange candidate) {
    String old = candidate.original();
    String fresh = candidate.change().replacement();
    List<String> olds = new PlainSentence(WordFacts.lower(old)).words();
    List<String> news = new PlainSentence(WordFacts.lower(fresh)).words();
    return (!WordFacts.areKnown(old) && Spelling.difference(old, fresh) <= 0.4)
        || old.replace(" ", "").equalsIgnoreCase(fresh)
        || (olds.stream().allMatch(word -> isExplained(word, news))
            && news.stream().allMatch(word -> isExplained(word, olds)));
  }

  private static boolean isExplained(String word, List<String> others) {
    return !PlainSentence.isWord(word)
        || WordFacts.isArticleOrPreposition(word)
        || others.stream()
            .anyMatch(other -> other.equals(word) || WordFacts.shareLemma(word, other));
  }

  private static boolean goTogether(ProposedChange one, ProposedChange other) {
    boolean gap = one.change().isInsertion() || other.change().isInsertion();
    int least =
        !isOnSurface(one) && !isOnSurface(other)
            ? WORDS_BETWEEN
            : gap || one.change().isDeletion() || other.change().isDeletion() ? 1 : 0;
    boolean bothTutors =
        Stream.of(one, other).allMatch(it -> it.confidence(SourceKind.TUTOR) >= LEAST_CHOSEN);
    return one.change().distanceTo(other.change()) >= (bothTutors ? Math.min(1, least) : least);
  }

  /** Spelling, capitals and marks leave the grammar around them as it is. */
  private static boolean isOnSurface(ProposedChange candidate) {
    String both = candidate.original() + candidate.change().replacement();
    return !WordFacts.areKnown(candidate.original())
        || distance(candidate) == 0
        || both.chars().noneMatch(Character::isLetter);
  }

  private static int distance(ProposedChange candidate) {
    return Spelling.distance(candidate.original(), candidate.change().replacement());
  }
}
