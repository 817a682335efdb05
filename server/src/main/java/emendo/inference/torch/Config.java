package emendo.inference.torch;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A checkpoint's {@code config.json}. */
public final class Config {
  private final JsonObject json;

  public Config(Path checkpoint) throws IOException {
    json =
        JsonParser.parseString(Files.readString(checkpoint.resolve("config.json")))
            .getAsJsonObject();
  }

  /** The names of a classifier's outputs, in lower case. */
  public List<String> labels() throws IOException {
    JsonObject labels = required("id2label").getAsJsonObject();
    return IntStream.range(0, labels.size())
        .mapToObj(id -> labels.get(String.valueOf(id)).getAsString().toLowerCase(Locale.ROOT))
        .toList();
  }

  int integer(String key) throws IOException {
    return required(key).getAsInt();
  }

  int integer(String key, int otherwise) {
    return has(key) ? json.get(key).getAsInt() : otherwise;
  }

  double number(String key) throws IOException {
    return required(key).getAsDouble();
  }

  boolean flag(String key, boolean otherwise) {
    return has(key) ? json.get(key).getAsBoolean() : otherwise;
  }

  /** Whether a text, or a list of texts, has the word in it. */
  boolean mentions(String key, String word) {
    return has(key) && json.get(key).toString().contains(word);
  }

  /** A value that must be one of those supported, of which the first is the default. */
  String oneOf(String key, String... supported) throws IOException {
    String value = has(key) ? json.get(key).getAsString() : supported[0];
    if (!List.of(supported).contains(value)) {
      throw new IOException(
          "its %s is %s, and this job needs %s"
              .formatted(key, value, String.join(" or ", supported)));
    }
    return value;
  }

  private boolean has(String key) {
    return json.has(key) && !json.get(key).isJsonNull();
  }

  private JsonElement required(String key) throws IOException {
    if (!has(key)) {
      throw new IOException("its config.json has no " + key);
    }
    return json.get(key);
  }
}
