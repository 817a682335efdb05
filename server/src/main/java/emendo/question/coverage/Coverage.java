package emendo.question.coverage;

import emendo.question.Point;
import emendo.question.model.Toolkit;
import emendo.question.verdict.Scale;
import emendo.question.verdict.Verdict;
import emendo.question.verdict.Verdicts;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How much of the reference an answer gives, with each sentence as one point.
 *
 * @deprecated {@link emendo.question.Pipeline} judges finer points.
 */
@Deprecated
public record Coverage(List<Standing> standings, Weights weights) {
  public static Coverage measure(Submission submission, Toolkit models, Cancellation cancellation) {
    List<Sentence> sentences =
        submission.reference().stream()
            .filter(
                each ->
                    each.tokens().stream().filter(Words::isWord).anyMatch(submission::isRequired))
            .toList();
    List<Verdict> verdicts =
        Verdicts.on(
            sentences.stream().map(Sentence::span).toList(), submission, models, cancellation);
    return new Coverage(
        IntStream.range(0, sentences.size())
            .mapToObj(
                i ->
                    Standing.of(
                        sentences.get(i), verdicts.get(i), submission, models, cancellation))
            .toList(),
        Weights.BUILT_IN);
  }

  /** The mean of each signal. */
  public Map<Signal, Double> signals() {
    Map<Signal, Double> mean = new EnumMap<>(Signal.class);
    for (Standing standing : standings) {
      standing
          .signals()
          .forEach((key, value) -> mean.merge(key, value / standings.size(), Double::sum));
    }
    return mean;
  }

  /** From 0 to 1. */
  public double estimate() {
    return standings.stream().mapToDouble(this::estimate).average().orElse(1);
  }

  public double estimate(Standing standing) {
    return point(standing).chance();
  }

  /** The sentences to ask about, least covered first; none if the answer will do. */
  public List<Standing> lacking() {
    return having(Set.of(Point.Status.MISSING, Point.Status.CONTRADICTED));
  }

  /** The sentence that the answer most likely contradicts, if it seems to contradict any. */
  public Optional<Standing> contradicted() {
    return having(Set.of(Point.Status.CONTRADICTED)).stream().findFirst();
  }

  private List<Standing> having(Set<Point.Status> statuses) {
    return standings.stream()
        .filter(standing -> statuses.contains(point(standing).status()))
        .sorted(Comparator.comparingDouble(this::estimate))
        .toList();
  }

  private Point point(Standing standing) {
    return new Scale(weights).weigh(standing.sentence().span(), standing.signals());
  }
}
