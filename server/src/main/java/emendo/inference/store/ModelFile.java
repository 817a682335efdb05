package emendo.inference.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.text.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * One file of a checkpoint, as it should be.
 *
 * @param checksum {@code sha256:} and the digest or, for a small file that the hub keeps in git,
 *     {@code git:} and the blob's name
 */
public record ModelFile(String name, long size, String checksum) {
  static final String SHA256 = "sha256:";
  static final String GIT = "git:";

  boolean hasSizeOf(Path file) {
    return Files.isRegularFile(file) && file.toFile().length() == size;
  }

  /** Reads the whole file. */
  boolean matches(Path file, Cancellation cancellation) throws IOException {
    boolean git = checksum.startsWith(GIT);
    MessageDigest digest = digest(git ? "SHA-1" : "SHA-256");
    if (git) {
      digest.update(("blob " + size + "\0").getBytes(UTF_8));
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] buffer = new byte[1 << 16];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        cancellation.check();
        digest.update(buffer, 0, count);
      }
    }
    return checksum.equals((git ? GIT : SHA256) + HexFormat.of().formatHex(digest.digest()));
  }

  private static MessageDigest digest(String algorithm) {
    try {
      return MessageDigest.getInstance(algorithm);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java has " + algorithm, e);
    }
  }
}
