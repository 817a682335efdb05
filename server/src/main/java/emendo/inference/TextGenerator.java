package emendo.inference;

import emendo.inference.torch.Decoder;
import emendo.inference.torch.Decoder.Next;
import emendo.inference.torch.Decoder.Node;
import emendo.inference.torch.T5;
import emendo.inference.torch.Tokens;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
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

  TextGenerator(T5 network) {
    this.network = network;
  }

  public boolean fits(String prompt) {
    return network.tokenizer().encode(prompt).size() <= network.maxTokens();
  }

  /** For each prompt, one output for each beam, best first. */
  public List<List<Output>> generate(
      List<String> prompts, Decoding decoding, Cancellation cancellation) {
    return network
        .batcher()
        .map(
            encode(prompts),
            Tokens::size,
            cancellation,
            batch -> search(batch, decoding, cancellation));
  }

  /**
   * For each prompt and each continuation, the log-probability of each of the continuation's
   * tokens. The last is the end of the text.
   */
  public List<List<double[]>> score(
      List<String> prompts, List<String> continuations, Cancellation cancellation) {
    List<Tokens> targets = encode(continuations);
    List<Node> nodes = new ArrayList<>(List.of(new Node(network.startToken(), Decoder.ROOT)));
    List<Integer> rows = new ArrayList<>();
    for (Tokens target : targets) {
      rows.add(0);
      for (int i = 0; i < target.size() - 1; i++) {
        nodes.add(new Node(target.id(i), rows.get(rows.size() - 1)));
        rows.add(nodes.size() - 1);
      }
    }
    List<Integer> ids = targets.stream().flatMap(target -> target.ids().stream()).toList();
    return likelihoods(prompts, nodes, rows, ids, cancellation).stream()
        .map(scores -> split(scores, targets))
        .toList();
  }

  /** For each prompt, the probability that the output starts with each option's first token. */
  public List<double[]> firstStep(
      List<String> prompts, List<String> options, Cancellation cancellation) {
    List<Node> start = List.of(new Node(network.startToken(), Decoder.ROOT));
    List<Integer> ids = encode(options).stream().map(option -> option.id(0)).toList();
    return likelihoods(prompts, start, Collections.nCopies(ids.size(), 0), ids, cancellation)
        .stream()
        .map(scores -> Arrays.stream(scores).map(Math::exp).toArray())
        .toList();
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

  private List<double[]> likelihoods(
      List<String> prompts,
      List<Node> nodes,
      List<Integer> rows,
      List<Integer> targets,
      Cancellation cancellation) {
    return network
        .batcher()
        .map(
            encode(prompts),
            prompt -> prompt.size() + nodes.size(),
            cancellation,
            batch -> likelihoods(batch, nodes, rows, targets));
  }

  private List<double[]> likelihoods(
      List<Tokens> batch, List<Node> nodes, List<Integer> rows, List<Integer> targets) {
    int count = targets.size();
    int[] allRows = new int[batch.size() * count];
    Arrays.setAll(allRows, i -> i / count * nodes.size() + rows.get(i % count));
    int[] allTargets = new int[allRows.length];
    Arrays.setAll(allTargets, i -> targets.get(i % count));
    try (Decoder decoder = network.read(batch)) {
      float[] scores =
          decoder.likelihoods(Collections.nCopies(batch.size(), nodes), allRows, allTargets);
      return IntStream.range(0, batch.size())
          .mapToObj(
              p -> IntStream.range(0, count).mapToDouble(i -> scores[p * count + i]).toArray())
          .toList();
    }
  }

  private static List<double[]> split(double[] scores, List<Tokens> targets) {
    List<double[]> parts = new ArrayList<>();
    int start = 0;
    for (Tokens target : targets) {
      parts.add(Arrays.copyOfRange(scores, start, start + target.size()));
      start += target.size();
    }
    return parts;
  }
}
