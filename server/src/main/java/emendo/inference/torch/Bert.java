package emendo.inference.torch;

import emendo.text.Cancellation;
import emendo.text.Internal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A BERT, RoBERTa or DeBERTa checkpoint. */
public final class Bert extends Network {
  /** What is made of a token's last hidden state. */
  public enum Head {
    /** The logits that an answer starts and ends at the token. */
    SPAN("span_logits"),
    /** A logit for each label. */
    CLASSES("class_logits"),
    /** The state itself. */
    NONE("encode"),
    /** A logit for each tag that the adapter has, then, at the first token, one for each label. */
    @Internal
    TAGS("tag_logits"),
    /** The logits of the adapter's tags, then guesses at a replacement and at an insertion. */
    @Internal
    EDITS("edit_rows"),
    /** Guesses at a masked token. A network that was loaded for {@link #EDITS} can make them. */
    @Internal
    MASKS("mask_rows");

    private final String method;

    Head(String method) {
      this.method = method;
    }
  }

  private static final String TAGGER = "tagger";

  private record Input(Tokens tokens, List<Integer> wanted) {}

  private final Map<Head, Batcher<Input, List<float[]>>> batchers = new ConcurrentHashMap<>();
  private final Head head;
  private final EncoderLayers layers;

  public static Bert load(Path checkpoint, Head head, Backend backend, Cancellation cancellation)
      throws IOException {
    return load(checkpoint, null, head, backend, cancellation);
  }

  @Internal
  public static Bert load(
      Path checkpoint,
      @Nullable Adapter adapter,
      Head head,
      Backend backend,
      Cancellation cancellation)
      throws IOException {
    EncoderLayers layers = EncoderLayers.of(new Config(checkpoint));
    Bert network = new Bert(layers, head, checkpoint, adapter, backend);
    network.load(cancellation);
    return network;
  }

  private Bert(
      EncoderLayers layers, Head head, Path checkpoint, @Nullable Adapter adapter, Backend backend)
      throws IOException {
    super(checkpoint, adapter, backend, "layers", "encoder", layers.script(), "edits");
    this.head = head;
    this.layers = layers;
  }

  @Override
  public int maxTokens() {
    return layers.maxTokens();
  }

  /** How many tags the weights have a head for, which may be none. */
  @Internal
  public int tagCount() throws IOException {
    return weights.rowCount(TAGGER + ".weight");
  }

  /** How many labels the weights have a head for, which may be none. */
  @Internal
  public int labelCount() throws IOException {
    return weights.rowCount(layers.classifier() + ".weight");
  }

  /** For each input, the head's output at each of its wanted positions. */
  public List<List<float[]>> run(
      List<Tokens> inputs, Function<Tokens, IntStream> wanted, Cancellation cancellation) {
    return run(head, inputs, wanted, cancellation);
  }

  /** The same with another head than the one that it was loaded for. */
  @Internal
  public List<List<float[]>> run(
      Head with,
      List<Tokens> inputs,
      Function<Tokens, IntStream> wanted,
      Cancellation cancellation) {
    Batcher<Input, List<float[]>> batcher =
        batchers.computeIfAbsent(
            with, it -> batcher(input -> input.tokens().size(), (batch, stop) -> run(it, batch)));
    return batcher.map(
        inputs.stream()
            .map(tokens -> new Input(tokens, wanted.apply(tokens).boxed().toList()))
            .toList(),
        cancellation);
  }

  private List<List<float[]>> run(Head head, List<Input> inputs) {
    List<Tokens> batch = inputs.stream().map(Input::tokens).toList();
    BatchLayout layout = new BatchLayout(batch.stream().mapToInt(Tokens::size), backend);
    int[] rows =
        Arrays.stream(layout.all())
            .flatMap(i -> inputs.get(i).wanted().stream().mapToInt(at -> layout.start(i) + at))
            .toArray();
    int[] tokens = layout.fill((i, position) -> batch.get(i).id(position));
    float[] numbers =
        script.call(
            head.method,
            layers.shape(),
            layers.wordRows(tokens, weights, script),
            layout.fill((i, position) -> layers.type(batch.get(i).pieces().get(position).type())),
            layout.fill((i, position) -> layers.position(position)),
            layout.present(),
            layout.runs(layout.all()),
            rows);
    int width = numbers.length / rows.length;
    List<List<float[]>> outputs = new ArrayList<>();
    int first = 0;
    for (Input input : inputs) {
      int count = input.wanted().size();
      outputs.add(
          IntStream.range(first, first + count)
              .mapToObj(row -> Arrays.copyOfRange(numbers, row * width, (row + 1) * width))
              .toList());
      first += count;
    }
    return outputs;
  }

  @Override
  void copyWeights(CheckpointWeights file, Cancellation cancellation) throws IOException {
    if (head == Head.SPAN) {
      EncoderLayers.copy(file, script, "put", "span", "qa_outputs");
    }
    if ((head == Head.TAGS || head == Head.EDITS) && tagCount() > 0) {
      EncoderLayers.copy(file, script, "put", "tags", TAGGER);
    }
    if (head == Head.CLASSES || (head == Head.TAGS && (labelCount() > 0 || tagCount() == 0))) {
      EncoderLayers.copy(file, script, "put", "labels", layers.classifier());
      layers.copyPooler(file, script);
    }
    if (head == Head.EDITS) {
      copyWordHeads(file);
    }
    layers.copyLayers(file, script, cancellation);
  }

  /** RoBERTa's own head and the adapter's two, which all end in its table of words. */
  private void copyWordHeads(CheckpointWeights file) throws IOException {
    script.call("put_linear", "vocabulary", file.read("roberta.embeddings.word_embeddings.weight"));
    for (String name : List.of("lm_head", "replacer", "inserter")) {
      EncoderLayers.copy(file, script, "put_linear", name + ".dense", name + ".dense");
      EncoderLayers.copy(file, script, "put", name + ".norm", name + ".layer_norm");
      script.call("put", name + ".bias", file.read(name + ".bias"));
    }
  }
}
