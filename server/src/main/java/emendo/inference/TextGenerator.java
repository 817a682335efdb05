package emendo.inference;

import emendo.inference.torch.Batcher;
import emendo.inference.torch.Decoder;
import emendo.inference.torch.Decoder.Next;
import emendo.inference.torch.T5;
import emendo.inference.torch.Tokens;
import emendo.text.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** A text-to-text model. A prompt that does not {@link #fits fit} is refused as bad input. */
public final class TextGenerator {
  /**
   * A generated text.
   *
   * @param score the mean log-probability of its tokens
   * @param complete false if it was stopped at the limit of tokens
   */
  public record Output(String text, double score, boolean complete) {}

  private final T5 network;
  private final Map<Decoding, Batcher<Tokens, List<Output>>> batchers = new ConcurrentHashMap<>();

  TextGenerator(T5 network) {
    this.network = network;
  }

  public boolean fits(String prompt) {
    return network.tokenizer().encode(prompt).size() <= network.maxTokens();
  }

  /** For each prompt, one output for each beam, best first. */
  public List<List<Output>> generate(
      List<String> prompts, Decoding decoding, Cancellation cancellation) {
    return batchers.computeIfAbsent(decoding, this::batcher).map(encode(prompts), cancellation);
  }

  /** Beams count towards a prompt's length, or very short prompts would make huge batches. */
  private Batcher<Tokens, List<Output>> batcher(Decoding decoding) {
    return network.batcher(
        prompt -> prompt.size() + decoding.beams(),
        (batch, cancellation) -> search(batch, decoding, cancellation));
  }

  private List<Tokens> encode(List<String> texts) {
    return texts.stream().map(text -> network.whole(network.tokenizer().encode(text))).toList();
  }

  private List<List<Output>> search(
      List<Tokens> prompts, Decoding decoding, Cancellation cancellation) {
    List<BeamSearch> searches =
        prompts.stream()
            .map(prompt -> new BeamSearch(decoding, network.startToken(), network.endToken()))
            .toList();
    try (Decoder decoder = network.read(prompts)) {
      List<BeamSearch> running = searches;
      while (!running.isEmpty()) {
        cancellation.check();
        running = step(decoder, running);
      }
    }
    return searches.stream().map(this::outputs).toList();
  }

  /** Gives every search one more token, and returns those that go on. */
  private static List<BeamSearch> step(Decoder decoder, List<BeamSearch> searches) {
    int count = searches.stream().mapToInt(BeamSearch::candidatesNeeded).max().orElseThrow();
    List<List<Next>> rows =
        decoder.likeliest(searches.stream().map(BeamSearch::nodes).toList(), count);
    int width = rows.size() / searches.size();
    for (int i = 0; i < searches.size(); i++) {
      searches.get(i).advance(rows.subList(i * width, (i + 1) * width));
    }
    int[] kept =
        IntStream.range(0, searches.size()).filter(i -> !searches.get(i).isDone()).toArray();
    decoder.keep(kept);
    return Arrays.stream(kept).mapToObj(searches::get).toList();
  }

  private List<Output> outputs(BeamSearch search) {
    return search.best().stream()
        .map(
            beam ->
                new Output(
                    network.tokenizer().decode(beam.tokens()),
                    beam.score(),
                    beam.last() == network.endToken()))
        .toList();
  }
}
