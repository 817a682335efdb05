package emendo.inference.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import emendo.inference.UnavailableException;
import emendo.io.SafeFiles;
import emendo.io.WriteFailedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** A list of checkpoints: those that Emendo pins, or one that the hub once described. */
record Manifest(int version, Map<String, Checkpoint> checkpoints) {
  private static final int VERSION = 1;
  static final Manifest PINNED = pinned();

  /** The checkpoint, or nothing if the file is absent or damaged. */
  static Optional<Checkpoint> read(Path file, String name) {
    Manifest manifest;
    try {
      manifest = new Gson().fromJson(Files.readString(file), Manifest.class);
    } catch (IOException | JsonParseException e) {
      return Optional.empty();
    }
    if (manifest != null && manifest.version > VERSION) {
      throw new UnavailableException(
          "A newer Emendo wrote %s. Upgrade, or delete that folder.".formatted(file));
    }
    return Optional.ofNullable(manifest).map(Manifest::checkpoints).map(all -> all.get(name));
  }

  static void write(Path file, String name, Checkpoint checkpoint) throws IOException {
    try {
      SafeFiles.replace(file, new Gson().toJson(new Manifest(VERSION, Map.of(name, checkpoint))));
    } catch (WriteFailedException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static Manifest pinned() {
    try (InputStream in = Manifest.class.getResourceAsStream("/emendo/models/neural.json")) {
      String json = new String(requireNonNull(in, "neural.json").readAllBytes(), UTF_8);
      return new Gson().fromJson(json, Manifest.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
