package emendo.inference.torch;

import emendo.text.Cancellation;
import emendo.text.Internal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A T5 or Flan-T5 checkpoint. */
public final class T5 extends Network {
  private final int encoderLayers;
  private final int decoderLayers;
  private final boolean gated;
  private final boolean tied;
  private final int maxTokens;
  private final int width;
  private final int buckets;
  private final int maxDistance;
  private final int startToken;
  private final int endToken;
  private final double epsilon;
  final List<Object> shape;

  public static T5 load(Path checkpoint, Backend backend, Cancellation cancellation)
      throws IOException {
    return load(checkpoint, null, backend, cancellation);
  }

  @Internal
  public static T5 load(
      Path checkpoint, @Nullable Adapter adapter, Backend backend, Cancellation cancellation)
      throws IOException {
    Config config = new Config(checkpoint);
    config.oneOf("model_type", "t5");
    T5 network = new T5(config, checkpoint, adapter, backend);
    network.load(cancellation);
    return network;
  }

  private T5(Config config, Path checkpoint, @Nullable Adapter adapter, Backend backend)
      throws IOException {
    super(checkpoint, adapter, backend, "layers", "t5");
    encoderLayers = config.integer("num_layers");
    decoderLayers = config.integer("num_decoder_layers", encoderLayers);
    gated = config.oneOf("feed_forward_proj", "relu", "gated-gelu").startsWith("gated");
    tied = config.flag("tie_word_embeddings", true);
    maxTokens = config.integer("n_positions", 512);
    width = config.integer("d_model");
    buckets = config.integer("relative_attention_num_buckets", 32);
    maxDistance = config.integer("relative_attention_max_distance", 128);
    startToken = config.integer("decoder_start_token_id", 0);
    endToken = config.integer("eos_token_id", 1);
    epsilon = config.number("layer_norm_epsilon");
    shape = List.of(encoderLayers, decoderLayers, config.integer("num_heads"), gated);
  }

  @Override
  public int maxTokens() {
    return maxTokens;
  }

  public int startToken() {
    return startToken;
  }

  public int endToken() {
    return endToken;
  }

  /** Encodes the prompts. One decoder can be open at a time, which the batcher sees to. */
  public Decoder read(List<Tokens> prompts) {
    BatchLayout layout = new BatchLayout(prompts.stream().mapToInt(Tokens::size), backend);
    script.call("forget");
    int[] tokens = layout.fill((prompt, position) -> prompts.get(prompt).id(position));
    script.call("encode", shape, tokens, layout.present(), layout.runs(layout.all()));
    return new Decoder(this, layout);
  }

  @Override
  void copyWeights(CheckpointWeights file, Cancellation cancellation) throws IOException {
    script.call("put_table", "words", file.read("shared.weight"));
    copyStack(file, "encoder", IntStream.rangeClosed(-maxDistance, maxDistance).map(this::bucket));
    copyStack(file, "decoder", IntStream.rangeClosed(0, maxDistance).map(d -> bucket(d, buckets)));
    script.call(
        "put_vocabulary",
        file.read(tied ? "shared.weight" : "lm_head.weight"),
        tied ? 1 / Math.sqrt(width) : 1.0);
    for (int i = 0; i < encoderLayers; i++) {
      cancellation.check();
      String from = "encoder.block." + i + ".layer.";
      String to = "encoder." + i + ".";
      copySelfAttention(file, from + "0.", to);
      copyFeedForward(file, from + "1.", to);
    }
    for (int i = 0; i < decoderLayers; i++) {
      cancellation.check();
      String from = "decoder.block." + i + ".layer.";
      String to = "decoder." + i + ".";
      copySelfAttention(file, from + "0.", to);
      copyNorm(file, to + "cross_norm", from + "1.layer_norm.weight");
      copyLinear(file, to + "cross_q", from + "1.EncDecAttention.", "q");
      copyLinear(file, to + "cross_kv", from + "1.EncDecAttention.", "k", "v");
      copyLinear(file, to + "cross_out", from + "1.EncDecAttention.", "o");
      copyFeedForward(file, from + "2.", to);
    }
  }

  private void copyStack(CheckpointWeights file, String stack, IntStream buckets)
      throws IOException {
    copyNorm(file, stack + ".norm", stack + ".final_layer_norm.weight");
    Tensor bias =
        file.read(stack + ".block.0.layer.0.SelfAttention.relative_attention_bias.weight");
    script.call("put", stack + ".positions", bias.rows(buckets.toArray()));
  }

  private void copySelfAttention(CheckpointWeights file, String from, String to)
      throws IOException {
    copyNorm(file, to + "norm", from + "layer_norm.weight");
    copyLinear(file, to + "qkv", from + "SelfAttention.", "q", "k", "v");
    copyLinear(file, to + "out", from + "SelfAttention.", "o");
  }

  private void copyFeedForward(CheckpointWeights file, String from, String to) throws IOException {
    copyNorm(file, to + "ff_norm", from + "layer_norm.weight");
    String[] up = gated ? new String[] {"wi_0", "wi_1"} : new String[] {"wi"};
    copyLinear(file, to + "up", from + "DenseReluDense.", up);
    copyLinear(file, to + "down", from + "DenseReluDense.", "wo");
  }

  private void copyNorm(CheckpointWeights file, String to, String from) throws IOException {
    script.call("put_norm", to, file.read(from), epsilon);
  }

  private void copyLinear(CheckpointWeights file, String to, String from, String... parts)
      throws IOException {
    String[] names =
        List.of(parts).stream().map(part -> from + part + ".weight").toArray(String[]::new);
    script.call("put_linear", to, file.read(names));
  }

  /** The encoder gives half of its buckets to each direction. */
  private int bucket(int offset) {
    return (offset > 0 ? buckets / 2 : 0) + bucket(Math.abs(offset), buckets / 2);
  }

  /** Short distances have a bucket each, and longer ones share them on a logarithmic scale. */
  private int bucket(int distance, int count) {
    int exact = count / 2;
    if (distance < exact) {
      return distance;
    }
    float share =
        (float) Math.log((double) distance / exact)
            / (float) Math.log((double) maxDistance / exact);
    return Math.min(count - 1, exact + (int) (share * (count - exact)));
  }
}
