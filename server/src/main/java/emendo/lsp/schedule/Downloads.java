package emendo.lsp.schedule;

import static emendo.text.LearnerText.EDITOR;

import emendo.inference.ModelSettings;
import emendo.inference.ModelStore;
import emendo.inference.Progress;
import emendo.inference.UnavailableException;
import emendo.inference.store.Bytes;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.Status;
import emendo.lsp.protocol.WorkProgress;
import emendo.lsp.result.Outcome;
import emendo.lsp.thread.Loop;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.workspace.Setting.Download;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.lsp4j.MessageType;

/** Fetches the question models, once the user agrees where the settings call for that. */
@Internal
public final class Downloads {
  private final Editor editor;
  private final Runnable whenAgreed;
  private final AtomicBoolean asked = new AtomicBoolean();
  private final AtomicBoolean upgrading = new AtomicBoolean();
  private volatile boolean agreed;

  public Downloads(Editor editor, Runnable whenAgreed) {
    this.editor = editor;
    this.whenAgreed = whenAgreed;
  }

  public void agree() {
    agreed = true;
    whenAgreed.run();
  }

  static boolean isDone(ModelSettings settings) {
    return !new ModelStore(settings).needsDownload();
  }

  /**
   * Fetches the larger models while smaller ones do their work, once in a session. {@code
   * whenFetched} runs before the answers are reviewed again.
   */
  void upgrade(ModelSettings settings, Download choice, Runnable whenFetched) {
    ModelStore store = new ModelStore(settings);
    if (!store.mayDownload() || !upgrading.compareAndSet(false, true)) {
      return;
    }
    Runnable start =
        () -> Loop.daemons("emendo-download").newThread(() -> fetch(store, whenFetched)).start();
    if (choice == Download.ASK && !agreed) {
      editor.confirm(
          EDITOR.of("models.larger", Bytes.show(store.bytesToDownload())),
          EDITOR.of("models.agree"),
          start);
    } else {
      start.run();
    }
  }

  private void fetch(ModelStore store, Runnable whenFetched) {
    WorkProgress progress = new WorkProgress(editor);
    try {
      store.pull(progress, Cancellation.NEVER);
      whenFetched.run();
      whenAgreed.run();
    } catch (UnavailableException e) {
      editor.tellOnce(
          MessageType.Warning, EDITOR.of("models.smaller", String.valueOf(e.getMessage())));
    } finally {
      progress.finish();
    }
  }

  /** Returns when the models are there, or at once with what the review waits for. */
  Optional<Outcome> provide(
      ModelSettings settings, Download choice, Progress progress, Consumer<Outcome> news) {
    ModelStore store = new ModelStore(settings);
    if (!store.needsDownload() || !store.mayDownload()) {
      return Optional.empty();
    }
    long bytes = store.bytesToDownload();
    String size = bytes == 0 ? EDITOR.of("models.size-unknown") : Bytes.show(bytes);
    if (choice == Download.ASK && !agreed) {
      String question = EDITOR.of("models.needed", size);
      if (!asked.getAndSet(true)) {
        editor.confirm(question, EDITOR.of("models.agree"), this::agree);
      }
      return Optional.of(
          new Outcome.Held(
              Status.State.NEEDS_MODELS, EDITOR.of("models.download.size", size), question));
    }
    news.accept(
        new Outcome.Held(
            Status.State.DOWNLOADING,
            EDITOR.of("models.downloading"),
            EDITOR.of("models.downloading.size", size)));
    // Typing outdates the review, and must not stop the download that the next one needs.
    store.pull(progress, Cancellation.NEVER);
    return Optional.empty();
  }
}
