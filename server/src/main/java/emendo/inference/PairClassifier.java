package emendo.inference;

import emendo.inference.torch.Bert;
import emendo.inference.torch.Tokens;
import emendo.text.Cancellation;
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
        .map(logits -> Softmax.byName(labels, logits.get(0)))
        .toList();
  }

  private Tokens encode(TextPair pair) {
    return network.tokenizer().encode(pair.first(), pair.second());
  }
}
