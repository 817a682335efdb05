package emendo.inference.torch;

import emendo.text.Internal;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;

/** What training changed in a checkpoint, as {@code models/adapters/README.md} describes it. */
@Internal
public final class Adapter {
  private static final String FORMAT = "1";

  private final Safetensors tensors;
  private final String fingerprint;

  public Adapter(byte[] file) throws IOException {
    tensors = Safetensors.of(file);
    fingerprint = UUID.nameUUIDFromBytes(file).toString();
    require("format", FORMAT);
  }

  /** Refuses an adapter whose metadata says otherwise. */
  public void require(String key, String value) throws IOException {
    String actual = tensors.metadata(key).orElse("not given");
    if (!actual.equals(value)) {
      throw new IOException("its adapter's %s is %s, and must be %s".formatted(key, actual, value));
    }
  }

  /** The names of the tagger's outputs; none if the adapter has no tagger. */
  public List<String> tags() {
    return tensors.metadata("tags").stream()
        .flatMap(names -> Arrays.stream(names.split(",")))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .toList();
  }

  /** Changes whenever the file does. */
  public String fingerprint() {
    return fingerprint;
  }

  Safetensors tensors() {
    return tensors;
  }
}
