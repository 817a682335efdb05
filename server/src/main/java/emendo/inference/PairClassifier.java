package emendo.inference;

import emendo.inference.torch.Bert;
import emendo.inference.torch.Tokens;
import emendo.text.Cancellation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Labels pairs of texts. A pair that does not {@link #fits fit} is refused as bad input. */
public final class PairClassifier {
  private final Bert network;
  private final List<String> labels;

  PairClassifier(Bert network, List<String> labels) {
    this.network = network;
    this.labels = labels;
  }

  public boolean fits(TextPair pair) {
    return encode(pair).size() <= network.maxTokens();
  }

  /** For each pair, the probability of each of the checkpoint's labels, in lower case. */
  public List<Map<String, Double>> classify(List<TextPair> pairs, Cancellation cancellation) {
    List<Tokens> inputs = pairs.stream().map(pair -> network.whole(encode(pair))).toList();
    return network.run(inputs, input -> IntStream.of(0), cancellation).stream()
        .map(logits -> probabilities(logits.get(0)))
        .toList();
  }

  private Tokens encode(TextPair pair) {
    return network.tokenizer().encode(pair.first(), pair.second());
  }

  private Map<String, Double> probabilities(float[] logits) {
    double[] values = Softmax.of(IntStream.range(0, logits.length).mapToDouble(i -> logits[i]));
    Map<String, Double> probabilities = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      probabilities.put(labels.get(i), values[i]);
    }
    return Collections.unmodifiableMap(probabilities);
  }
}
