package emendo.question.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.gson.Gson;
import emendo.io.SafeFiles;
import emendo.io.WriteFailedException;
import emendo.text.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps what the models make of a reference, in memory and on disk, where processes may share it.
 * An entry that cannot be read or written is simply worked out again.
 */
public final class StepOneCache {
  private static final Logger LOG = LoggerFactory.getLogger(StepOneCache.class);
  private static final Gson GSON = new Gson();

  /** Each format has a folder of its own, so no version ever reads another's entries. */
  private static final String FORMAT = "step-one-v1";

  private static final int CAPACITY = 10_000;

  private final Path folder;
  private final int capacity;
  private final Cache<List<String>, Object> memory;
  private final AtomicInteger written = new AtomicInteger();

  public StepOneCache(Path cacheFolder) {
    this(cacheFolder, CAPACITY);
  }

  /** Beyond about {@code capacity} entries, the oldest go. */
  StepOneCache(Path cacheFolder, int capacity) {
    this.capacity = capacity;
    folder = cacheFolder.resolve(FORMAT);
    memory = Caffeine.newBuilder().maximumSize(capacity).executor(Runnable::run).build();
  }

  /** The key must hold all that the value depends on. */
  <T> T get(List<String> key, Class<T> type, Supplier<T> compute) {
    Object known = memory.getIfPresent(key);
    if (known != null) {
      return type.cast(known);
    }
    Path file = folder.resolve(digest(GSON.toJson(key)) + ".json");
    T value = read(file, type);
    if (value == null) {
      value = compute.get();
      write(file, GSON.toJson(value));
    }
    memory.put(key, value);
    return value;
  }

  private static <T> @Nullable T read(Path file, Class<T> type) {
    try {
      Entry entry = GSON.fromJson(Files.readString(file), Entry.class);
      return digest(entry.value()).equals(entry.checksum())
          ? GSON.fromJson(entry.value(), type)
          : null;
    } catch (NoSuchFileException e) {
      return null;
    } catch (IOException | RuntimeException e) {
      LOG.debug("Cannot read {}", file, e);
      return null;
    }
  }

  private void write(Path file, String value) {
    try {
      SafeFiles.replace(file, GSON.toJson(new Entry(digest(value), value)));
      if (written.getAndIncrement() % Math.max(1, capacity / 20) == 0) {
        prune();
      }
    } catch (IOException | WriteFailedException | BadInputException e) {
      LOG.debug("Cannot write {}", file, e);
    }
  }

  private void prune() throws IOException {
    File[] files = folder.toFile().listFiles();
    if (files == null || files.length <= capacity) {
      return;
    }
    List<File> oldest =
        Arrays.stream(files)
            .map(file -> Map.entry(file, file.lastModified()))
            .sorted(Map.Entry.comparingByValue())
            .limit(files.length - capacity)
            .map(Map.Entry::getKey)
            .toList();
    for (File file : oldest) {
      Files.deleteIfExists(file.toPath());
    }
  }

  private static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  private record Entry(String checksum, String value) {}
}
