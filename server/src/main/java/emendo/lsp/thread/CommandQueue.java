package emendo.lsp.thread;

import emendo.text.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/**
 * Runs commands one at a time, in the order in which they came. One that waits for the user or for
 * a neural model lets the others pass, and joins the end of the queue when its wait is over.
 */
@Internal
public final class CommandQueue {
  private record Turn(CompletableFuture<Boolean> begun, CompletableFuture<Boolean> ended) {}

  private final Executor threads = Executors.newCachedThreadPool(Loop.daemons("emendo-command"));
  private final Set<CompletableFuture<Turn>> awaitingModels = ConcurrentHashMap.newKeySet();
  private volatile Turn current = new Turn(new CompletableFuture<>(), new CompletableFuture<>());
  private CompletableFuture<Boolean> last = CompletableFuture.completedFuture(true);

  public CompletableFuture<Void> submit(Runnable command) {
    Turn turn = nextTurn();
    return turn.begun.thenRunAsync(
        () -> {
          current = turn;
          try {
            command.run();
          } finally {
            current.ended.complete(true);
          }
        },
        threads);
  }

  /** Only a command may call this. */
  public <T> T awaitUser(CompletableFuture<T> reply) {
    return await(reply, false);
  }

  /** Only a command may call this. */
  public <T> T awaitModels(CompletableFuture<T> result) {
    return await(result, true);
  }

  /**
   * Completes when every command so far has ended, or needs an answer that the user may not give.
   */
  public CompletableFuture<Void> drained() {
    List<CompletableFuture<Turn>> away = new ArrayList<>();
    return submit(() -> away.addAll(awaitingModels))
        .thenCompose(
            ran ->
                away.isEmpty()
                    ? CompletableFuture.completedFuture(null)
                    : away.get(0).thenCompose(back -> drained()));
  }

  private <T> T await(CompletableFuture<T> result, boolean holdsUpShutdown) {
    if (!result.isDone()) {
      CompletableFuture<Turn> back = result.handle((value, failure) -> nextTurn());
      if (holdsUpShutdown) {
        awaitingModels.add(back);
      }
      current.ended.complete(true);
      Turn turn = back.join();
      turn.begun.join();
      current = turn;
      awaitingModels.removeIf(each -> each == back);
    }
    return result.join();
  }

  private synchronized Turn nextTurn() {
    Turn turn = new Turn(last, new CompletableFuture<>());
    last = turn.ended;
    return turn;
  }
}
