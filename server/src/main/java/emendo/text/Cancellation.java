package emendo.text;

import java.util.concurrent.CancellationException;

/** Tells long work that its text is outdated. The work asks between its steps. */
@FunctionalInterface
public interface Cancellation {
  Cancellation NEVER = () -> false;

  boolean isCancelled();

  default void check() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }
}
