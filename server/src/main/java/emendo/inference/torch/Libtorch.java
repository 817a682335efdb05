package emendo.inference.torch;

import emendo.inference.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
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
    return find(named)
        .orElseThrow(
            () ->
                new UnavailableException(
                    "There is no %s in %s. Name the folder of an unpacked libtorch %s."
                        .formatted(System.mapLibraryName("torch"), named, VERSION)));
  }

  static Optional<Libtorch> find(Path place) {
    return Stream.of(place, place.resolve("lib"))
        .filter(folder -> Files.isRegularFile(folder.resolve(System.mapLibraryName("torch"))))
        .findFirst()
        .map(folder -> checked(folder.toAbsolutePath().normalize()));
  }

  /** Has DJL load this libtorch in place of the bundled one. */
  void select() {
    System.setProperty("PYTORCH_LIBRARY_PATH", folder.toString());
    System.setProperty("PYTORCH_FLAVOR", cuda ? CUDA_FLAVOR : "cpu");
    // DJL loads nearly every library in the folder. This one needs InfiniBand's, and nothing needs
    // it. The list takes exact names, and a name may hold a hash.
    String[] unwanted = folder.toFile().list((parent, name) -> name.startsWith("libcufile_rdma"));
    System.setProperty(
        "PYTORCH_LIBRARY_EXCLUSION", unwanted == null ? "" : String.join(",", unwanted));
    NativeProcess.findLibrariesIn(folder);
  }

  static void selectBundled() {
    System.clearProperty("PYTORCH_LIBRARY_PATH");
    System.clearProperty("PYTORCH_FLAVOR");
  }

  private static Libtorch checked(Path folder) {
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
