package emendo.inference;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which checkpoints to use, where they come from and where they run. Checkpoints are named as on
 * the Hugging Face hub, {@code owner/name}.
 *
 * @param folder a local folder that stands in for the hub, with checkpoints at {@code owner/name}
 * @param libtorch a folder with a libtorch to use in place of the bundled one
 * @param download whether a missing checkpoint may be fetched
 */
public record ModelSettings(
    Device device,
    String generator,
    String answerer,
    String entailer,
    @Nullable Path folder,
    @Nullable Path libtorch,
    boolean download) {

  public static final ModelSettings DEFAULT =
      new ModelSettings(
          Device.AUTO,
          "google/flan-t5-base",
          "deepset/tinyroberta-squad2",
          "cross-encoder/nli-MiniLM2-L6-H768",
          null,
          null,
          true);

  /** Every checkpoint that these settings name, each once. */
  public List<String> checkpoints() {
    return List.of(generator, answerer, entailer).stream().distinct().toList();
  }

  public ModelSettings withDevice(Device device) {
    return new ModelSettings(device, generator, answerer, entailer, folder, libtorch, download);
  }

  public ModelSettings withGenerator(String generator) {
    return new ModelSettings(device, generator, answerer, entailer, folder, libtorch, download);
  }

  public ModelSettings withAnswerer(String answerer) {
    return new ModelSettings(device, generator, answerer, entailer, folder, libtorch, download);
  }

  public ModelSettings withEntailer(String entailer) {
    return new ModelSettings(device, generator, answerer, entailer, folder, libtorch, download);
  }

  public ModelSettings withFolder(@Nullable Path folder) {
    return new ModelSettings(device, generator, answerer, entailer, folder, libtorch, download);
  }

  public ModelSettings withLibtorch(@Nullable Path libtorch) {
    return new ModelSettings(device, generator, answerer, entailer, folder, libtorch, download);
  }

  public ModelSettings withDownload(boolean download) {
    return new ModelSettings(device, generator, answerer, entailer, folder, libtorch, download);
  }
}
