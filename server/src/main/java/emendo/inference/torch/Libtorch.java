package emendo.inference.torch;

import emendo.inference.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A libtorch other than the bundled one; {@code folder} holds the libraries themselves. */
record Libtorch(Path folder, boolean cuda) {
  /** The only release that DJL's bindings fit. */
  static final String VERSION = "2.7.1";

  static final String CUDA_FLAVOR = "cu128";

  private static final Pattern VERSION_NUMBER = Pattern.compile("\\d+\\.\\d+\\.\\d+");

  /** Checks the folder, because DJL would pass over a wrong one in silence. */
  static Libtorch in(Path named) {
    String library = System.mapLibraryName("torch");
    Path folder =
        Stream.of(named, named.resolve("lib"))
            .filter(candidate -> Files.isRegularFile(candidate.resolve(library)))
            .findFirst()
            .orElseThrow(
                () ->
                    new UnavailableException(
                        "There is no %s in %s. Name the folder of an unpacked libtorch %s."
                            .formatted(library, named, VERSION)))
            .toAbsolutePath()
            .normalize();
    checkVersion(folder.resolveSibling("build-version"));
    checkVersion(folder.resolveSibling("version.py"));
    return new Libtorch(folder, Files.exists(folder.resolve(System.mapLibraryName("torch_cuda"))));
  }

  private static void checkVersion(Path file) {
    if (!Files.exists(file)) {
      return;
    }
    try {
      Matcher version = VERSION_NUMBER.matcher(Files.readString(file));
      if (version.find() && !version.group().equals(VERSION)) {
        throw new UnavailableException(
            "The libtorch in %s is version %s, and only %s can be used."
                .formatted(file.getParent(), version.group(), VERSION));
      }
    } catch (IOException e) {
      throw new UnavailableException("Cannot read " + file + ": " + e, e);
    }
  }
}
