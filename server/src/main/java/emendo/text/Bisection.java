package emendo.text;

import java.util.function.IntPredicate;

/** The binary search that the JDK lacks: by a test, and over anything that has indices. */
@Internal
public final class Bisection {
  private Bisection() {}

  /** The first index below {@code size} from which on the test holds, or else {@code size}. */
  public static int first(int size, IntPredicate fromHereOn) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (fromHereOn.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
