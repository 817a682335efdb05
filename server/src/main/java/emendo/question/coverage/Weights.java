package emendo.question.coverage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import emendo.text.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;

/** Two logistic regressions over the signals, as {@code emendo eval questions fit} writes them. */
public record Weights(int version, Regression complete, Regression conflict) {
  public static final int VERSION = 1;
  public static final Weights BUILT_IN = read();

  /** A probability from signals, and the least that counts as a yes. Swaps are not weighed. */
  public record Regression(
      Map<Signal, Double> coefficients, Map<String, Double> swaps, double threshold) {
    @Internal
    public double probability(Map<Signal, Double> signals) {
      double sum = 0;
      for (Signal signal : Signal.values()) {
        sum += coefficients.getOrDefault(signal, 0.0) * signals.getOrDefault(signal, 0.0);
      }
      return 1 / (1 + Math.exp(-sum));
    }
  }

  public String toJson() {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(this) + "\n";
  }

  private static Weights read() {
    try (InputStream in =
        Objects.requireNonNull(
            Weights.class.getResourceAsStream("/emendo/models/questions/weights.json"))) {
      Weights weights = new Gson().fromJson(new String(in.readAllBytes(), UTF_8), Weights.class);
      if (weights.version != VERSION) {
        throw new IllegalStateException(
            "The question weights are of version " + weights.version + ", not " + VERSION);
      }
      return weights;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
