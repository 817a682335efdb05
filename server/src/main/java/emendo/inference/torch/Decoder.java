package emendo.inference.torch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * T5's decoder at work on a batch of prompts. The tokens fed for one prompt form a tree, and each
 * sees only its ancestors. Every call must feed equally many tokens for each prompt.
 */
public final class Decoder implements AutoCloseable {
  /** The parent of a token that starts a text. */
  public static final int ROOT = -1;

  /** A token to feed. Its parent is the number of an earlier one, counted within the prompt. */
  public record Node(int token, int parent) {}

  /** A token that may come next. */
  public record Next(int token, float logProbability) {}

  private record Prompt(int sequence, List<Node> fed) {}

  private final T5 network;
  private final BatchLayout layout;
  private List<Prompt> prompts;

  Decoder(T5 network, BatchLayout layout) {
    this.network = network;
    this.layout = layout;
    prompts = Arrays.stream(layout.all()).mapToObj(i -> new Prompt(i, new ArrayList<>())).toList();
  }

  /** For each node, prompt by prompt, the likeliest tokens after it, best first. */
  public List<List<Next>> likeliest(List<List<Node>> nodes, int count) {
    float[] pairs =
        network.script.call("likeliest", network.shape, tokens(nodes), feed(nodes), runs(), count);
    List<List<Next>> rows = new ArrayList<>();
    for (int row = 0; row < pairs.length / 2; row += count) {
      rows.add(
          IntStream.range(row, row + count)
              .mapToObj(i -> new Next((int) pairs[2 * i], pairs[2 * i + 1]))
              .toList());
    }
    return rows;
  }

  /** Goes on with only these of the present prompts. */
  public void keep(int[] kept) {
    if (0 < kept.length && kept.length < prompts.size()) {
      prompts = Arrays.stream(kept).mapToObj(prompts::get).toList();
      network.script.call("keep", (Object) kept);
    }
  }

  @Override
  public void close() {
    network.script.call("forget");
  }

  private static int[] tokens(List<List<Node>> nodes) {
    return nodes.stream().flatMap(List::stream).mapToInt(Node::token).toArray();
  }

  private int[] runs() {
    return layout.runs(prompts.stream().mapToInt(Prompt::sequence).toArray());
  }

  /** Adds the nodes to their trees, and gives each one's distance from every node of its tree. */
  private int[] feed(List<List<Node>> nodes) {
    int width = nodes.get(0).size();
    int known = prompts.get(0).fed().size() + width;
    int[] distances = new int[prompts.size() * width * known];
    Arrays.fill(distances, -1);
    for (int prompt = 0; prompt < prompts.size(); prompt++) {
      List<Node> tree = prompts.get(prompt).fed();
      tree.addAll(nodes.get(prompt));
      for (int i = 0; i < width; i++) {
        int distance = 0;
        for (int node = known - width + i; node != ROOT; node = tree.get(node).parent()) {
          distances[(prompt * width + i) * known + node] = distance++;
        }
      }
    }
    return distances;
  }
}
