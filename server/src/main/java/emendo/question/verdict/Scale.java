package emendo.question.verdict;

import emendo.question.Point;
import emendo.question.coverage.Signal;
import emendo.question.coverage.Weights;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.Map;

/** Turns the signals of a point into its chance and its status. */
@Internal
public record Scale(Weights weights) {
  public static final Scale BUILT_IN = new Scale(Weights.BUILT_IN);

  /** From the threshold for asking up to this, a point is unsure. */
  private static final double TICKED = 0.6;

  public Point weigh(Span span, Map<Signal, Double> signals) {
    double conflict = weights.conflict().probability(signals);
    double chance = Math.min(weights.complete().probability(signals), 1 - conflict);
    Point.Status status;
    if (conflict >= weights.conflict().threshold()) {
      status = Point.Status.CONTRADICTED;
    } else if (chance < weights.complete().threshold()) {
      status = Point.Status.MISSING;
    } else {
      status = chance < TICKED ? Point.Status.UNSURE : Point.Status.COVERED;
    }
    return new Point(span, status, chance);
  }
}
