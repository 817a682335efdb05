package emendo.question.coverage;

import emendo.question.model.Toolkit;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides how much of the reference an answer gives, and whether anything needs asking. */
public record Coverage(List<Standing> standings, Weights weights) {
  private static final double SURE = 0.9;
  private static final double LIKELY = 0.7;
  private static final double UNLIKELY = 0.1;
  private static final int WORDS_OF_A_POINT = 3;
  private static final int FEW_SENTENCES = 3;
  private static final int WORDS_OF_A_SHORT_REFERENCE = 7;
  private static final double LENIENCY_A_WORD = 0.05;
  private static final double MOST_LENIENCY = 0.1;

  public static Coverage measure(Submission submission, Toolkit models, Cancellation cancellation) {
    List<Standing> standings = new ArrayList<>();
    for (Sentence sentence : submission.reference()) {
      cancellation.check();
      if (submission.required(sentence).stream().anyMatch(Words::isWord)) {
        standings.add(Standing.measure(sentence, submission, models, cancellation));
      }
    }
    return new Coverage(List.copyOf(standings), Weights.BUILT_IN);
  }

  /** The signals of the sentences, each counting by its length. */
  public Map<Signal, Double> signals() {
    double total = standings.stream().mapToInt(standing -> standing.words().size() + 1).sum();
    Map<Signal, Double> mean = new EnumMap<>(Signal.class);
    for (Standing standing : standings) {
      double share = (standing.words().size() + 1) / total;
      standing.signals().forEach((signal, value) -> mean.merge(signal, share * value, Double::sum));
    }
    return mean;
  }

  /** From 0 to 1. */
  public double estimate() {
    if (standings.stream().allMatch(Coverage::isRepeated)) {
      return 1;
    }
    return standings.get(0).evidence().isEmpty()
        ? 0
        : weights.complete().probability(signals(), Set.of());
  }

  public double estimate(Standing standing) {
    return weights.complete().probability(standing);
  }

  /** The sentences to ask about, least covered first; none if the answer will do. */
  public List<Standing> lacking() {
    boolean enough = estimate() >= weights.complete().threshold() - leniency();
    Optional<Standing> contradicted = contradicted();
    List<Standing> open =
        standings.stream()
            .filter(standing -> !isRepeated(standing) && !isEntailed(standing))
            .sorted(Comparator.comparingDouble(this::estimate))
            .toList();
    return open.stream()
        .filter(
            standing ->
                contradicted.equals(Optional.of(standing)) || isPlainlyShort(standing) || !enough)
        .toList();
  }

  /** Every word of a short reference matters, but nobody expects every word of a long one. */
  private double leniency() {
    int words = standings.stream().mapToInt(standing -> standing.words().size()).sum();
    return Math.min(
        MOST_LENIENCY, LENIENCY_A_WORD * Math.max(0, words - WORDS_OF_A_SHORT_REFERENCE));
  }

  /** The sentence that the answer most likely contradicts, if it seems to contradict any. */
  public Optional<Standing> contradicted() {
    Weights.Regression conflict = weights.conflict();
    // Every further sentence is a further chance of a false alarm.
    double threshold = 1 - Math.pow(1 - conflict.threshold(), Math.sqrt(standings.size()));
    return standings.stream()
        .filter(standing -> standing.onTopic() && !isRepeated(standing) && !isEntailed(standing))
        .filter(
            standing ->
                conflict.probability(standing) >= threshold
                    || (standings.size() <= FEW_SENTENCES && isPlainlyWrong(standing)))
        .max(Comparator.comparingDouble(conflict::probability));
  }

  private static boolean isPlainlyWrong(Standing standing) {
    return standing.judgement().backward().contradiction() > SURE
        && standing.signal(Signal.WORDS_SAID) > 0.25
        && standing.judgement().entailment() < UNLIKELY
        && !standing.missing().isEmpty();
  }

  /** The answer has the sentence word for word. */
  private static boolean isRepeated(Standing standing) {
    return standing.evidence().repeats(standing.sentence());
  }

  /** The paper's filter on texts that entail each other. An answer may also say more. */
  private static boolean isEntailed(Standing standing) {
    return standing.judgement().entailment() > SURE
        && standing.clash().isEmpty()
        && !standing.abridged();
  }

  /** The paper's case, an answer that is true but says less; or a whole point left out. */
  private static boolean isPlainlyShort(Standing standing) {
    boolean saysLess =
        standing.judgement().backward().entailment() > LIKELY && standing.lacksAPoint();
    boolean leftOut =
        standing.missing().size() >= WORDS_OF_A_POINT && standing.signal(Signal.WORDS_SAID) < 0.3;
    return standing.abridged()
        || (standing.judgement().entailment() < UNLIKELY && (saysLess || leftOut));
  }
}
