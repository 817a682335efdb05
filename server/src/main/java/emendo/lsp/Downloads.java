package emendo.lsp;

import emendo.inference.ModelSettings;
import emendo.inference.ModelStore;
import emendo.inference.Progress;
import emendo.inference.store.Bytes;
import emendo.text.Cancellation;
import emendo.workspace.Setting.Download;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Fetches the question models, once the user agrees where the settings call for that. */
final class Downloads {
  private final Editor editor;
  private final Runnable whenAgreed;
  private final AtomicBoolean asked = new AtomicBoolean();
  private volatile boolean agreed;

  Downloads(Editor editor, Runnable whenAgreed) {
    this.editor = editor;
    this.whenAgreed = whenAgreed;
  }

  void agree() {
    agreed = true;
    whenAgreed.run();
  }

  static boolean isDone(ModelSettings settings) {
    return !new ModelStore(settings).needsDownload();
  }

  /** Returns when the models are there, or at once with what the review waits for. */
  Optional<Outcome> provide(
      ModelSettings settings, Download choice, Progress progress, Consumer<Outcome> news) {
    ModelStore store = new ModelStore(settings);
    if (!store.needsDownload() || !store.mayDownload()) {
      return Optional.empty();
    }
    long bytes = store.bytesToDownload();
    String size = bytes == 0 ? "size unknown" : Bytes.show(bytes);
    if (choice == Download.ASK && !agreed) {
      String question =
          "Questions need language models ("
              + size
              + "). They are downloaded once, and your text stays on this computer.";
      if (!asked.getAndSet(true)) {
        editor.confirm(question, "Download", this::agree);
      }
      return Optional.of(
          new Outcome.Held(
              Status.State.NEEDS_MODELS, "Download the question models (" + size + ")", question));
    }
    news.accept(
        new Outcome.Held(
            Status.State.DOWNLOADING,
            "Downloading the question models",
            "The question models are being downloaded (" + size + ")."));
    // Typing outdates the review, and must not stop the download that the next one needs.
    store.pull(progress, Cancellation.NEVER);
    return Optional.empty();
  }
}
