package emendo.cli;

import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.workspace.Project;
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

  @Option(names = "--no-download", description = "Fail rather than download a missing model.")
  private boolean noDownload;

  @Option(
      names = "--generator",
      paramLabel = "OWNER/NAME",
      description = "The model that writes questions.")
  private @Nullable String generator;

  @Option(
      names = "--answerer",
      paramLabel = "OWNER/NAME",
      description = "The model that answers questions.")
  private @Nullable String answerer;

  @Option(
      names = "--entailer",
      paramLabel = "OWNER/NAME",
      description = "The model that judges entailment.")
  private @Nullable String entailer;

  @Option(
      names = "--embedder",
      paramLabel = "OWNER/NAME",
      description = "The model that measures similarity.")
  private @Nullable String embedder;

  /** What the working folder's {@code emendo.toml} says of the models. */
  static ModelSettings ofProject() {
    return Project.at(Path.of("")).choices().toSettings().models();
  }

  /** The settings, overridden by the options that were given. */
  ModelSettings applyTo(ModelSettings settings) {
    return settings
        .withDevice(device == null ? settings.device() : device)
        .withGenerator(generator == null ? settings.generator() : generator)
        .withAnswerer(answerer == null ? settings.answerer() : answerer)
        .withEntailer(entailer == null ? settings.entailer() : entailer)
        .withEmbedder(embedder == null ? settings.embedder() : embedder)
        .withDownload(settings.download() && !noDownload)
        .withFolder(folder == null ? settings.folder() : folder)
        .withLibtorch(libtorch == null ? settings.libtorch() : libtorch);
  }
}
