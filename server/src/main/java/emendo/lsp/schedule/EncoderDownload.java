package emendo.lsp.schedule;

import static emendo.text.LearnerText.EDITOR;
import static emendo.text.LearnerText.SUGGESTIONS;

import emendo.inference.ModelStore;
import emendo.inference.UnavailableException;
import emendo.inference.store.Bytes;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.WorkProgress;
import emendo.lsp.thread.Loop;
import emendo.text.Cancellation;
import emendo.workspace.Choices;
import emendo.workspace.Setting;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/** Fetches the model for suggestions in the background, once the user agrees where they must. */
final class EncoderDownload {
  private final Editor editor;
  private final Runnable whenFetched;
  private final Executor thread =
      Executors.newSingleThreadExecutor(Loop.daemons("emendo-download"));
  private @Nullable CompletableFuture<Void> attempt;
  private boolean asked;

  EncoderDownload(Editor editor, Runnable whenFetched) {
    this.editor = editor;
    this.whenFetched = whenFetched;
  }

  /** Whether the model is missing. It does not wait. */
  synchronized boolean startIfMissing(Choices choices) {
    ModelStore store = ModelStore.forSuggestions(choices.toSettings().models());
    boolean missing = store.needsDownload();
    if (attempt == null && missing && store.mayDownload()) {
      if (choices.download() != Setting.Download.ASK) {
        fetch(store);
      } else if (!asked) {
        asked = true;
        editor.confirm(
            SUGGESTIONS.of("may-download", Bytes.show(store.bytesToDownload())),
            EDITOR.of("models.agree"),
            () -> fetch(store));
      }
    }
    return missing || (attempt != null && !attempt.isDone());
  }

  /** Lets the next request try, or ask, again. */
  synchronized void forgetFailure() {
    asked = false;
    if (attempt != null && attempt.isDone()) {
      attempt = null;
    }
  }

  private synchronized void fetch(ModelStore store) {
    if (attempt == null) {
      attempt = CompletableFuture.runAsync(() -> pull(store), thread);
      thread.execute(whenFetched);
    }
  }

  private void pull(ModelStore store) {
    WorkProgress progress = new WorkProgress(editor);
    try {
      store.pull(progress, Cancellation.NEVER);
      editor.tell(MessageType.Info, SUGGESTIONS.of("encoder-ready"));
    } catch (UnavailableException e) {
      editor.tell(MessageType.Warning, String.valueOf(e.getMessage()));
    } finally {
      progress.finish();
    }
  }
}
