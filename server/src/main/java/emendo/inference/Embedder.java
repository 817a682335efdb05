package emendo.inference;

import emendo.inference.torch.Bert;
import emendo.inference.torch.Tokens;
import emendo.text.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns texts into vectors. A text that does not {@link #fits fit} is refused as bad input. */
public final class Embedder {
  private final Bert network;

  Embedder(Bert network) {
    this.network = network;
  }

  public boolean fits(String text) {
    return network.tokenizer().encode(text).size() <= network.maxTokens();
  }

  /** The mean of each text's token states, of length one: a dot product is a cosine. */
  public List<double[]> embed(List<String> texts, Cancellation cancellation) {
    List<Tokens> inputs =
        texts.stream().map(text -> network.whole(network.tokenizer().encode(text))).toList();
    return network.run(inputs, input -> IntStream.range(0, input.size()), cancellation).stream()
        .map(Embedder::direction)
        .toList();
  }

  private static double[] direction(List<float[]> states) {
    double[] sum = new double[states.get(0).length];
    for (float[] state : states) {
      Arrays.setAll(sum, i -> sum[i] + state[i]);
    }
    double length = Math.sqrt(Arrays.stream(sum).map(value -> value * value).sum());
    return Arrays.stream(sum).map(value -> value / length).toArray();
  }
}
