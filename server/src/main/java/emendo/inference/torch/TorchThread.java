package emendo.inference.torch;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The one thread that calls PyTorch, which keeps its modes, a team of workers and a pool of memory
 * for each thread that calls it.
 */
final class TorchThread {
  private static final int SECONDS_TO_FINISH = 3;
  private static final ExecutorService EXECUTOR =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "pytorch");
            thread.setDaemon(true);
            return thread;
          });

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(TorchThread::finish));
  }

  private TorchThread() {}

  static <T> T call(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, EXECUTOR).join();
    } catch (RejectedExecutionException e) {
      throw new CancellationException("The process is ending.");
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Exiting runs PyTorch's destructors, under the feet of any call that is still running. */
  private static void finish() {
    EXECUTOR.shutdown();
    try {
      EXECUTOR.awaitTermination(SECONDS_TO_FINISH, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
