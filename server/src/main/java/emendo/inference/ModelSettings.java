package emendo.inference;

import emendo.inference.store.Checkpoint;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
    String embedder,
    @Nullable Path folder,
    @Nullable Path libtorch,
    boolean download) {

  public static final ModelSettings DEFAULT =
      new ModelSettings(
          Device.AUTO,
          "google/flan-t5-base",
          "deepset/tinyroberta-squad2",
          "cross-encoder/nli-deberta-v3-base",
          "sentence-transformers/all-MiniLM-L6-v2",
          null,
          null,
          true);

  public ModelSettings {
    List.of(generator, answerer, entailer, embedder).forEach(Checkpoint::checkName);
  }

  /** Every checkpoint that these settings name, each once. */
  public List<String> checkpoints() {
    return Stream.of(generator, answerer, entailer, embedder).distinct().toList();
  }

  public ModelSettings withDevice(Device device) {
    return new ModelSettings(
        device, generator, answerer, entailer, embedder, folder, libtorch, download);
  }

  public ModelSettings withGenerator(String generator) {
    return new ModelSettings(
        device, generator, answerer, entailer, embedder, folder, libtorch, download);
  }

  public ModelSettings withAnswerer(String answerer) {
    return new ModelSettings(
        device, generator, answerer, entailer, embedder, folder, libtorch, download);
  }

  public ModelSettings withEntailer(String entailer) {
    return new ModelSettings(
        device, generator, answerer, entailer, embedder, folder, libtorch, download);
  }

  public ModelSettings withEmbedder(String embedder) {
    return new ModelSettings(
        device, generator, answerer, entailer, embedder, folder, libtorch, download);
  }

  public ModelSettings withFolder(@Nullable Path folder) {
    return new ModelSettings(
        device, generator, answerer, entailer, embedder, folder, libtorch, download);
  }

  public ModelSettings withLibtorch(@Nullable Path libtorch) {
    return new ModelSettings(
        device, generator, answerer, entailer, embedder, folder, libtorch, download);
  }

  public ModelSettings withDownload(boolean download) {
    return new ModelSettings(
        device, generator, answerer, entailer, embedder, folder, libtorch, download);
  }
}
