package emendo.lsp.thread;

import emendo.text.Internal;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that owns the server's state. It takes its work in order, and runs no review. */
@Internal
public final class Loop implements Executor {
  private static final Logger LOG = LoggerFactory.getLogger(Loop.class);

  private final ScheduledThreadPoolExecutor thread =
      new ScheduledThreadPoolExecutor(1, daemons("emendo-loop"));

  public Loop() {
    thread.setRemoveOnCancelPolicy(true);
  }

  public static ThreadFactory daemons(String name) {
    return work -> {
      Thread thread = new Thread(work, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  @Override
  public void execute(Runnable work) {
    thread.execute(logged(work));
  }

  Future<?> after(Duration delay, Runnable work) {
    return thread.schedule(logged(work), delay.toMillis(), TimeUnit.MILLISECONDS);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It never ends, and logs its own failures.
  public void everySecond(Runnable work) {
    thread.scheduleWithFixedDelay(logged(work), 1, 1, TimeUnit.SECONDS);
  }

  public <T> CompletableFuture<T> ask(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, this);
  }

  private static Runnable logged(Runnable work) {
    return () -> {
      try {
        work.run();
      } catch (RuntimeException | VirtualMachineError | LinkageError e) {
        LOG.error("A message could not be handled.", e);
      }
    };
  }
}
