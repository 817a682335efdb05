package emendo.lsp.protocol;

import emendo.inference.Progress;
import emendo.text.Internal;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Shows long work in the editor's progress bar or, where it has none, in a message. */
@Internal
public final class WorkProgress implements Progress {
  private final Editor editor;
  private @Nullable CompletableFuture<String> token;
  private String shown = "";
  private boolean measured;

  public WorkProgress(Editor editor) {
    this.editor = editor;
  }

  @Override
  public synchronized void report(String task, long done, long total) {
    Integer percent = total > 0 ? (int) (100 * done / total) : null;
    if (!editor.abilities().progress()) {
      if (total > 0) {
        editor.tellOnce(MessageType.Info, task);
      }
      return;
    }
    if (shown.equals(task + percent)) {
      return;
    }
    // A bar that began without a percentage ignores any later one.
    if (percent != null && !measured) {
      finish();
    }
    shown = task + percent;
    // VS Code's status bar shows the message, and no percentage.
    String message = Markup.plain(percent == null ? task : task + ": " + percent + "%");
    if (token == null) {
      measured = percent != null;
      String name = UUID.randomUUID().toString();
      token =
          editor
              .client()
              .createProgress(new WorkDoneProgressCreateParams(Either.forLeft(name)))
              .thenApply(created -> name);
      WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
      begin.setTitle("Emendo");
      begin.setMessage(message);
      begin.setPercentage(percent);
      send(begin);
    } else {
      WorkDoneProgressReport report = new WorkDoneProgressReport();
      report.setMessage(message);
      report.setPercentage(percent);
      send(report);
    }
  }

  /** Says that work goes on, unless something more exact is on show. */
  public synchronized void mention(String task) {
    if (token == null) {
      report(task, 0, 0);
    }
  }

  public synchronized void finish() {
    send(new WorkDoneProgressEnd());
    token = null;
    shown = "";
  }

  /** Each notification waits for the one before it, and the first for the editor's consent. */
  private void send(WorkDoneProgressNotification notification) {
    if (token != null) {
      token =
          token.thenApply(
              name -> {
                editor
                    .client()
                    .notifyProgress(
                        new ProgressParams(Either.forLeft(name), Either.forLeft(notification)));
                return name;
              });
    }
  }
}
