package emendo.inference;

import emendo.inference.torch.Bert;
import emendo.inference.torch.Tokens;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * RoBERTa with the proofreader's adapter. In one pass it says what to do with each word of a
 * sentence and which words to put there. It can also still fill a mask.
 */
@Internal
public final class EditTagger {
  /** The only model that has such an adapter. */
  public static final String CHECKPOINT = "FacebookAI/roberta-base";

  /** The first six say what happens to a word, and the rest what is missing before it. */
  private static final List<String> TAGS =
      List.of(
          "keep",
          "delete",
          "replace",
          "swap",
          "join",
          "rewrite",
          "none",
          "insert",
          "insert several");

  private static final int CHANGES = 6;

  private final Bert network;
  private final Tokens.Piece mask;

  /**
   * A run of letters, digits or marks, or an ending such as "'s". The last of a sentence is empty.
   *
   * @param tags the probability of each of the adapter's tags
   * @param insertions for the place before it
   */
  public record TaggedPiece(
      Span span, Map<String, Double> tags, Guesses replacements, Guesses insertions) {}

  /** A text with words hidden, or with an empty span, a place between two. */
  public record Masked(String text, Span span) {}

  EditTagger(Bert network, List<String> adaptersTags) throws IOException {
    if (!adaptersTags.equals(TAGS)) {
      throw new IOException("its adapter's tags must be " + TAGS);
    }
    this.network = network;
    mask = network.tokenizer().encode("<mask>").pieces().get(1);
  }

  /** With room for a mask. */
  public boolean fits(String sentence) {
    return encode(sentence).size() < network.maxTokens();
  }

  public List<List<TaggedPiece>> tag(List<String> sentences, Cancellation cancellation) {
    List<Tokens> inputs = sentences.stream().map(this::encode).map(network::whole).toList();
    List<List<float[]>> rows = network.run(inputs, EditTagger::starts, cancellation);
    return IntStream.range(0, inputs.size())
        .mapToObj(i -> tagged(sentences.get(i), inputs.get(i), rows.get(i)))
        .toList();
  }

  public List<Guesses> fill(List<Masked> texts, Cancellation cancellation) {
    List<Tokens> inputs = texts.stream().map(this::encode).map(network::whole).toList();
    return network
        .run(
            Bert.Head.MASKS,
            inputs,
            input -> IntStream.of(input.pieces().indexOf(mask)),
            cancellation)
        .stream()
        .map(rows -> new Guesses(network.tokenizer(), rows.get(0), 0, rows.get(0).length))
        .toList();
  }

  /** The first word gets the space that every other has. No text can spell a special token. */
  private Tokens encode(String sentence) {
    return network.tokenizer().encode(" " + sentence.replace('<', '('));
  }

  private Tokens encode(Masked masked) {
    Span hidden = masked.span().shift(1);
    List<Tokens.Piece> all = encode(masked.text()).pieces();
    List<Tokens.Piece> own = all.subList(1, all.size() - 1);
    List<Tokens.Piece> pieces = new ArrayList<>(all.subList(0, 1));
    own.stream().filter(piece -> piece.span().end() <= hidden.start()).forEach(pieces::add);
    pieces.add(mask);
    own.stream()
        .filter(piece -> piece.span().end() > Math.max(hidden.start(), hidden.end()))
        .forEach(pieces::add);
    pieces.add(all.get(all.size() - 1));
    return new Tokens(pieces);
  }

  private static IntStream starts(Tokens input) {
    List<Tokens.Piece> pieces = input.pieces();
    return IntStream.range(1, pieces.size())
        .filter(
            i ->
                !pieces.get(i).word().equals(pieces.get(i - 1).word()) || pieces.get(i).text() < 0);
  }

  private List<TaggedPiece> tagged(String sentence, Tokens input, List<float[]> rows) {
    int[] starts = starts(input).toArray();
    List<TaggedPiece> tagged = new ArrayList<>();
    for (int i = 0; i < starts.length; i++) {
      float[] row = rows.get(i);
      int middle = (TAGS.size() + row.length) / 2;
      Map<String, Double> probabilities = new HashMap<>();
      probabilities.putAll(softmax(row, 0, CHANGES));
      probabilities.putAll(softmax(row, CHANGES, TAGS.size()));
      Span span = Span.at(sentence.length());
      if (i + 1 < starts.length) {
        Span first = input.pieces().get(starts[i]).span();
        span = first.union(input.pieces().get(starts[i + 1] - 1).span());
        span = new Span(Math.max(0, span.start() - 1), Math.max(0, span.end() - 1));
      }
      tagged.add(
          new TaggedPiece(
              span,
              probabilities,
              new Guesses(network.tokenizer(), row, TAGS.size(), middle),
              new Guesses(network.tokenizer(), row, middle, row.length)));
    }
    return tagged;
  }

  private static Map<String, Double> softmax(float[] row, int from, int to) {
    return Softmax.byName(TAGS.subList(from, to), Arrays.copyOfRange(row, from, to));
  }
}
