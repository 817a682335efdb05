package emendo.inference.torch;

import emendo.text.Cancellation;
import java.io.IOException;

/** BERT and RoBERTa. */
final class BertLayers extends EncoderLayers {
  private final String family;
  private final boolean roberta;
  private final int firstPosition;
  private final int maxTokens;
  private final int types;

  BertLayers(Config config, String family) throws IOException {
    super(config);
    config.oneOf("position_embedding_type", "absolute");
    this.family = family;
    roberta = family.equals("roberta");
    firstPosition = roberta ? config.integer("pad_token_id") + 1 : 0;
    maxTokens = config.integer("max_position_embeddings") - firstPosition;
    types = config.integer("type_vocab_size");
  }

  @Override
  String script() {
    return "bert";
  }

  @Override
  int maxTokens() {
    return maxTokens;
  }

  @Override
  int position(int index) {
    return firstPosition + index;
  }

  @Override
  int type(int type) {
    return type % types;
  }

  @Override
  String classifier() {
    return roberta ? "classifier.out_proj" : "classifier";
  }

  @Override
  void copyPooler(CheckpointWeights file, Script script) throws IOException {
    String pooler = roberta ? "classifier.dense" : prefix(file, family) + "pooler.dense";
    copy(file, script, "put_linear", "pooler", pooler);
  }

  @Override
  void copyLayers(CheckpointWeights file, Script script, Cancellation cancellation)
      throws IOException {
    String prefix = prefix(file, family);
    String from = prefix + "embeddings.";
    script.call("put_table", "words", file.read(from + "word_embeddings.weight"));
    script.call("put", "types", file.read(from + "token_type_embeddings.weight"));
    script.call("put", "positions", file.read(from + "position_embeddings.weight"));
    copy(file, script, "put", "norm", from + "LayerNorm");
    for (int i = 0; i < layers; i++) {
      cancellation.check();
      copyLayer(file, script, prefix, i, "");
    }
  }

  @Override
  int[] wordRows(int[] tokens, CheckpointWeights file, Script script) {
    return tokens;
  }
}
