package emendo.inference.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.slf4j.LoggerFactory;

/**
 * Remembers which files have matched their checksums, so that each is hashed once and not at every
 * start. A receipt is an empty file, named after the path, size, time and checksum that it is for.
 */
record Receipts(Path folder) {
  boolean isIntact(ModelFile expected, Path file, Cancellation cancellation) throws IOException {
    return expected.hasSizeOf(file)
        && (Files.exists(receipt(expected, file)) || recheck(expected, file, cancellation));
  }

  /** Hashes the file, whatever was found before. */
  boolean recheck(ModelFile expected, Path file, Cancellation cancellation) throws IOException {
    if (!expected.hasSizeOf(file)) {
      return false;
    }
    if (expected.matches(file, cancellation)) {
      add(expected, file);
      return true;
    }
    Files.deleteIfExists(receipt(expected, file));
    return false;
  }

  void add(ModelFile expected, Path file) {
    try {
      Files.createDirectories(folder);
      Files.write(receipt(expected, file), new byte[0]);
    } catch (IOException e) {
      LoggerFactory.getLogger(Receipts.class).debug("{} will be hashed again", file, e);
    }
  }

  private Path receipt(ModelFile expected, Path file) throws IOException {
    String facts = file.toAbsolutePath() + " " + Files.getLastModifiedTime(file) + " " + expected;
    return folder.resolve(UUID.nameUUIDFromBytes(facts.getBytes(UTF_8)).toString());
  }
}
