package emendo;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the files that tests read outside the module. */
public final class Repository {
  public static final Path ROOT =
      Path.of(System.getProperty("emendo.repository", "..")).toAbsolutePath().normalize();

  private Repository() {}

  /** A public corpus kept beside the clone; the test is skipped where it is absent. */
  public static Path corpus(String name) {
    Path path = ROOT.resolveSibling("shared/data").resolve(name);
    assumeTrue(Files.exists(path), () -> path + " is absent");
    return path;
  }
}
