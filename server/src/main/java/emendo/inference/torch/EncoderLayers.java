package emendo.inference.torch;

import emendo.text.Cancellation;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** What one family of encoders calls its weights, and how they go into a script. */
abstract sealed class EncoderLayers permits BertLayers, DebertaLayers {
  final int layers;
  final int heads;
  final double epsilon;

  EncoderLayers(Config config) throws IOException {
    config.oneOf("hidden_act", "gelu");
    layers = config.integer("num_hidden_layers");
    heads = config.integer("num_attention_heads");
    epsilon = config.number("layer_norm_eps");
  }

  static EncoderLayers of(Config config) throws IOException {
    String family = config.oneOf("model_type", "bert", "roberta", "deberta-v2");
    return family.equals("deberta-v2") ? new DebertaLayers(config) : new BertLayers(config, family);
  }

  /** The script that continues {@code encoder.torchscript}. */
  abstract String script();

  abstract int maxTokens();

  abstract int position(int index);

  abstract int type(int type);

  /** The last layer of the head that labels a pair. */
  abstract String classifier();

  abstract void copyPooler(CheckpointWeights file, Script script) throws IOException;

  abstract void copyLayers(CheckpointWeights file, Script script, Cancellation cancellation)
      throws IOException;

  /** Where the tokens are in the script's table of words, once it holds them. */
  abstract int[] wordRows(int[] tokens, CheckpointWeights file, Script script);

  final List<Object> shape() {
    return List.of(layers, heads, epsilon);
  }

  /** A checkpoint with a head keeps the encoder under the family's name. */
  static String prefix(CheckpointWeights file, String family) {
    return file.has("embeddings.word_embeddings.weight") ? "" : family + ".";
  }

  /** {@code suffix} is what the family adds to "query", "key" and "value". */
  static void copyLayer(CheckpointWeights file, Script script, String prefix, int i, String suffix)
      throws IOException {
    String from = prefix + "encoder.layer." + i + ".";
    String self = from + "attention.self.";
    String[] qkv = suffixed(suffix, self + "query", self + "key", self + "value");
    copy(file, script, "put_linear", i + ".qkv", qkv);
    copy(file, script, "put_linear", i + ".out", from + "attention.output.dense");
    copy(file, script, "put", i + ".norm", from + "attention.output.LayerNorm");
    copy(file, script, "put_linear", i + ".up", from + "intermediate.dense");
    copy(file, script, "put_linear", i + ".down", from + "output.dense");
    copy(file, script, "put", i + ".ff_norm", from + "output.LayerNorm");
  }

  static void copy(CheckpointWeights file, Script script, String method, String to, String... from)
      throws IOException {
    script.call(method, to, file.read(suffixed(".weight", from)));
    script.call("put", to + ".bias", file.read(suffixed(".bias", from)));
  }

  private static String[] suffixed(String suffix, String... names) {
    return Arrays.stream(names).map(name -> name + suffix).toArray(String[]::new);
  }
}
