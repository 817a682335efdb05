package emendo.inference;

import emendo.inference.torch.Bert;
import emendo.inference.torch.Tokens;
import emendo.inference.torch.Tokens.Piece;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Labels a text or a pair of texts, and tags each of its tokens, in one pass. What does not {@link
 * #fits fit} is refused as bad input.
 */
@Internal
public final class TokenTagger {
  /**
   * What the model made of one input.
   *
   * @param labels the probability of each label, in lower case; none if the model has no such head
   * @param tokens those of the first text, then those of the second, without the special ones
   */
  public record Tagged(Map<String, Double> labels, List<Token> tokens) {}

  /**
   * One token.
   *
   * @param text 0 for the first text and 1 for the second
   * @param span in that text, without the space before it, and so empty for a lone space
   * @param logits one for each of {@link #tags}
   */
  public record Token(int text, Span span, List<Double> logits) {
    /** The softmax of the logits. */
    public double[] probabilities() {
      return Softmax.of(logits.stream().mapToDouble(Double::doubleValue));
    }
  }

  private final Bert network;
  private final List<String> tags;
  private final List<String> labels;

  TokenTagger(Bert network, List<String> tags, List<String> labels) throws IOException {
    if (tags.size() != network.tagCount() || labels.size() != network.labelCount()) {
      throw new IOException(
          "it names %d tags and %d labels, and has weights for %d and %d"
              .formatted(tags.size(), labels.size(), network.tagCount(), network.labelCount()));
    }
    this.network = network;
    this.tags = tags;
    this.labels = labels;
  }

  /** None if the model has no adapter, or one without a tagger: then it only labels. */
  public List<String> tags() {
    return tags;
  }

  public boolean fits(TextPair pair) {
    return encode(pair).size() <= network.maxTokens();
  }

  public boolean fits(String text) {
    return network.tokenizer().encode(text).size() <= network.maxTokens();
  }

  public List<Tagged> tagPairs(List<TextPair> pairs, Cancellation cancellation) {
    return tag(pairs.stream().map(this::encode).toList(), cancellation);
  }

  public List<Tagged> tagTexts(List<String> texts, Cancellation cancellation) {
    return tag(texts.stream().map(network.tokenizer()::encode).toList(), cancellation);
  }

  private Tokens encode(TextPair pair) {
    return network.tokenizer().encode(pair.first(), pair.second());
  }

  private List<Tagged> tag(List<Tokens> inputs, Cancellation cancellation) {
    inputs.forEach(network::whole);
    List<List<float[]>> rows =
        network.run(inputs, input -> IntStream.range(0, input.size()), cancellation);
    return IntStream.range(0, inputs.size())
        .mapToObj(i -> tagged(inputs.get(i), rows.get(i)))
        .toList();
  }

  private Tagged tagged(Tokens input, List<float[]> rows) {
    List<Token> tokens = new ArrayList<>();
    for (int i = 0; i < input.size(); i++) {
      Piece piece = input.pieces().get(i);
      float[] row = rows.get(i);
      if (piece.text() >= 0) {
        List<Double> logits =
            IntStream.range(0, tags.size()).mapToObj(tag -> (double) row[tag]).toList();
        tokens.add(new Token(piece.text(), piece.span(), logits));
      }
    }
    float[] first = rows.get(0);
    return new Tagged(
        Softmax.byName(labels, Arrays.copyOfRange(first, tags.size(), first.length)),
        List.copyOf(tokens));
  }
}
