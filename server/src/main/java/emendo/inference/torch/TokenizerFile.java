package emendo.inference.torch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A checkpoint's {@code tokenizer.json}. Older RoBERTa checkpoints have only its ingredients. */
final class TokenizerFile {
  private static final String ROBERTA =
      """
      {
        "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true},
        "post_processor": {"type": "RobertaProcessing", "cls": ["<s>", 0], "sep": ["</s>", 2],
                           "add_prefix_space": false, "trim_offsets": true},
        "model": {"type": "BPE", "vocab": %s, "merges": %s}
      }
      """;

  private TokenizerFile() {}

  static InputStream open(Path checkpoint) throws IOException {
    Path whole = checkpoint.resolve("tokenizer.json");
    if (Files.exists(whole)) {
      return Files.newInputStream(whole);
    }
    new Config(checkpoint).oneOf("model_type", "roberta");
    List<String> merges =
        Files.readAllLines(checkpoint.resolve("merges.txt")).stream()
            .filter(line -> !line.isEmpty() && !line.startsWith("#version"))
            .toList();
    String vocabulary = Files.readString(checkpoint.resolve("vocab.json"));
    return new ByteArrayInputStream(
        ROBERTA.formatted(vocabulary, new Gson().toJson(merges)).getBytes(UTF_8));
  }
}
