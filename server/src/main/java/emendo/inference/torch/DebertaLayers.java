package emendo.inference.torch;

import emendo.text.Cancellation;
import java.io.IOException;
import java.util.Arrays;

/** DeBERTa V3. Its table of words, which is over half of the checkpoint, stays in the file. */
final class DebertaLayers extends EncoderLayers {
  private final int maxTokens;
  private final int longestDistance;

  DebertaLayers(Config config) throws IOException {
    super(config);
    config.oneOf("pooler_hidden_act", "gelu");
    config.oneOf("norm_rel_ebd", "layer_norm");
    maxTokens = config.integer("max_position_embeddings");
    int longest = config.integer("max_relative_positions", -1);
    longestDistance = longest < 1 ? maxTokens : longest;
    boolean third =
        config.flag("relative_attention", false)
            && config.flag("share_att_key", false)
            && !config.flag("position_biased_input", true)
            && config.mentions("pos_att_type", "c2p")
            && config.mentions("pos_att_type", "p2c")
            && config.integer("position_buckets", -1) > 0
            && config.integer("type_vocab_size", 0) == 0
            && config.integer("conv_kernel_size", 0) == 0;
    if (!third) {
      throw new IOException("it is a DeBERTa, but not of version 3");
    }
  }

  @Override
  String script() {
    return "deberta";
  }

  @Override
  int maxTokens() {
    return maxTokens;
  }

  @Override
  int position(int index) {
    return index;
  }

  @Override
  int type(int type) {
    return 0;
  }

  @Override
  String classifier() {
    return "classifier";
  }

  @Override
  void copyPooler(CheckpointWeights file, Script script) throws IOException {
    copy(file, script, "put_linear", "pooler", "pooler.dense");
  }

  @Override
  void copyLayers(CheckpointWeights file, Script script, Cancellation cancellation)
      throws IOException {
    String prefix = prefix(file, "deberta");
    copy(file, script, "put", "norm", prefix + "embeddings.LayerNorm");
    copy(file, script, "put", "distance_norm", prefix + "encoder.LayerNorm");
    Tensor distances = file.read(prefix + "encoder.rel_embeddings.weight");
    script.call("put_distances", distances, longestDistance, maxTokens, epsilon);
    for (int i = 0; i < layers; i++) {
      cancellation.check();
      copyLayer(file, script, prefix, i, "_proj");
      String self = prefix + "encoder.layer." + i + ".attention.self.";
      Tensor queryAndKey = file.read(self + "query_proj.weight", self + "key_proj.weight");
      script.call("project_distances", i + ".", queryAndKey, heads);
    }
  }

  @Override
  int[] wordRows(int[] tokens, CheckpointWeights file, Script script) {
    int[] words = Arrays.stream(tokens).distinct().sorted().toArray();
    String table = prefix(file, "deberta") + "embeddings.word_embeddings.weight";
    script.call("put", "words", file.rows(table, words));
    return Arrays.stream(tokens).map(token -> Arrays.binarySearch(words, token)).toArray();
  }
}
