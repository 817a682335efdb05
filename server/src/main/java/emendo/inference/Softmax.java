package emendo.inference;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Turns logits into probabilities. */
final class Softmax {
  private Softmax() {}

  static Map<String, Double> byName(List<String> names, float[] logits) {
    double[] values = of(IntStream.range(0, logits.length).mapToDouble(i -> logits[i]));
    Map<String, Double> probabilities = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      probabilities.put(names.get(i), values[i]);
    }
    return Collections.unmodifiableMap(probabilities);
  }

  static double[] of(DoubleStream logits) {
    double[] values = logits.toArray();
    double peak = Arrays.stream(values).max().orElse(0);
    double[] weights = Arrays.stream(values).map(value -> Math.exp(value - peak)).toArray();
    double total = Arrays.stream(weights).sum();
    return Arrays.stream(weights).map(weight -> weight / total).toArray();
  }
}
