package emendo.lsp.thread;

import emendo.text.Internal;
import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Runs some work on the loop once it has not been put off for a while. */
@Internal
public final class Timer {
  private final Loop loop;
  private final Runnable work;
  private @Nullable Future<?> pending;

  public Timer(Loop loop, Runnable work) {
    this.loop = loop;
    this.work = work;
  }

  public synchronized void restart(Duration delay) {
    stop();
    pending = loop.after(delay, work);
  }

  public synchronized void stop() {
    if (pending != null) {
      pending.cancel(false);
    }
  }
}
