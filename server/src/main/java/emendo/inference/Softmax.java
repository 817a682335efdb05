package emendo.inference;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Turns logits into probabilities. */
final class Softmax {
  private Softmax() {}

  static double[] of(DoubleStream logits) {
    double[] values = logits.toArray();
    double peak = Arrays.stream(values).max().orElse(0);
    double[] weights = Arrays.stream(values).map(value -> Math.exp(value - peak)).toArray();
    double total = Arrays.stream(weights).sum();
    return Arrays.stream(weights).map(weight -> weight / total).toArray();
  }
}
