package emendo.lsp;

import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Runs some work on the loop once it has not been put off for a while. */
final class Timer {
  private final Loop loop;
  private final Runnable work;
  private @Nullable Future<?> pending;

  Timer(Loop loop, Runnable work) {
    this.loop = loop;
    this.work = work;
  }

  synchronized void restart(Duration delay) {
    stop();
    pending = loop.after(delay, work);
  }

  synchronized void stop() {
    if (pending != null) {
      pending.cancel(false);
    }
  }
}
