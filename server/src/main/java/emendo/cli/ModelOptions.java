package emendo.cli;

import emendo.inference.Device;
import emendo.inference.ModelSettings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that uses the neural models. */
final class ModelOptions {
  @Option(
      names = "--device",
      paramLabel = "auto|cpu|cuda",
      description = "Where the question models run (default: auto).")
  private @Nullable Device device;

  @Option(
      names = "--model-folder",
      paramLabel = "DIR",
      description = "Take the question models from DIR/owner/name instead of the hub.")
  private @Nullable Path folder;

  @Option(
      names = "--libtorch",
      paramLabel = "DIR",
      description = "Use the libtorch in DIR, such as a CUDA build, instead of the bundled one.")
  private @Nullable Path libtorch;

  /** The settings, overridden by the options that were given. */
  ModelSettings applyTo(ModelSettings settings) {
    return settings
        .withDevice(device == null ? settings.device() : device)
        .withFolder(folder == null ? settings.folder() : folder)
        .withLibtorch(libtorch == null ? settings.libtorch() : libtorch);
  }
}
