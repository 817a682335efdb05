package emendo.inference.torch;

import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A BERT or RoBERTa checkpoint. */
public final class Bert extends Network {
  /** What is made of a token's last hidden state. */
  public enum Head {
    /** The logits that an answer starts and ends at the token. */
    SPAN("span_logits"),
    /** A logit for each label. */
    CLASSES("class_logits"),
    /** The state itself. */
    NONE("encode");

    private final String method;

    Head(String method) {
      this.method = method;
    }
  }

  private record Input(Tokens tokens, List<Integer> wanted) {}

  private final Batcher<Input, List<float[]>> batcher =
      batcher(input -> input.tokens().size(), (batch, cancellation) -> run(batch));
  private final Head head;
  private final boolean roberta;
  private final int layers;
  private final int firstPosition;
  private final int maxTokens;
  private final int types;
  private final List<Object> shape;

  public static Bert load(Path checkpoint, Head head, Backend backend, Cancellation cancellation)
      throws IOException {
    Config config = new Config(checkpoint);
    boolean roberta = config.oneOf("model_type", "bert", "roberta").equals("roberta");
    config.oneOf("hidden_act", "gelu");
    config.oneOf("position_embedding_type", "absolute");
    Bert network = new Bert(config, roberta, head, checkpoint, backend);
    network.load(checkpoint, cancellation);
    return network;
  }

  private Bert(Config config, boolean roberta, Head head, Path checkpoint, Backend backend)
      throws IOException {
    super("bert", checkpoint, backend);
    this.head = head;
    this.roberta = roberta;
    layers = config.integer("num_hidden_layers");
    firstPosition = roberta ? config.integer("pad_token_id") + 1 : 0;
    maxTokens = config.integer("max_position_embeddings") - firstPosition;
    types = config.integer("type_vocab_size");
    shape = List.of(layers, config.integer("num_attention_heads"), config.number("layer_norm_eps"));
  }

  @Override
  public int maxTokens() {
    return maxTokens;
  }

  /** For each input, the head's output at each of its wanted positions. */
  public List<List<float[]>> run(
      List<Tokens> inputs, Function<Tokens, IntStream> wanted, Cancellation cancellation) {
    return batcher.map(
        inputs.stream()
            .map(tokens -> new Input(tokens, wanted.apply(tokens).boxed().toList()))
            .toList(),
        cancellation);
  }

  private List<List<float[]>> run(List<Input> inputs) {
    List<Tokens> batch = inputs.stream().map(Input::tokens).toList();
    Layout layout = new Layout(batch.stream().mapToInt(Tokens::size), backend);
    int[] rows =
        Arrays.stream(layout.all())
            .flatMap(i -> inputs.get(i).wanted().stream().mapToInt(at -> layout.start(i) + at))
            .toArray();
    float[] numbers =
        script.call(
            head.method,
            shape,
            layout.fill((i, position) -> batch.get(i).id(position)),
            layout.fill((i, position) -> batch.get(i).pieces().get(position).type() % types),
            layout.fill((i, position) -> firstPosition + position),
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
  void copyWeights(Safetensors file, Cancellation cancellation) throws IOException {
    String words = "embeddings.word_embeddings.weight";
    String base = file.has(words) ? "" : roberta ? "roberta." : "bert.";
    switch (head) {
      case SPAN -> copy(file, "put", "head", "qa_outputs");
      case CLASSES -> {
        copy(file, "put", "head", roberta ? "classifier.out_proj" : "classifier");
        copy(file, "put_linear", "pooler", roberta ? "classifier.dense" : base + "pooler.dense");
      }
      case NONE -> {}
    }
    script.call("put_table", "words", file.read(base + words));
    script.call("put", "types", file.read(base + "embeddings.token_type_embeddings.weight"));
    script.call("put", "positions", file.read(base + "embeddings.position_embeddings.weight"));
    copy(file, "put", "norm", base + "embeddings.LayerNorm");
    for (int i = 0; i < layers; i++) {
      cancellation.check();
      String from = base + "encoder.layer." + i + ".";
      String self = from + "attention.self.";
      copy(file, "put_linear", i + ".qkv", self + "query", self + "key", self + "value");
      copy(file, "put_linear", i + ".out", from + "attention.output.dense");
      copy(file, "put", i + ".norm", from + "attention.output.LayerNorm");
      copy(file, "put_linear", i + ".up", from + "intermediate.dense");
      copy(file, "put_linear", i + ".down", from + "output.dense");
      copy(file, "put", i + ".ff_norm", from + "output.LayerNorm");
    }
  }

  private void copy(Safetensors file, String method, String to, String... from) throws IOException {
    script.call(method, to, file.read(suffixed(from, ".weight")));
    script.call("put", to + ".bias", file.read(suffixed(from, ".bias")));
  }

  private static String[] suffixed(String[] names, String suffix) {
    return Arrays.stream(names).map(name -> name + suffix).toArray(String[]::new);
  }
}
