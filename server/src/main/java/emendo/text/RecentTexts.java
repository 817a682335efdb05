package emendo.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what was made of the last few texts. A keystroke changes one text of a pair, and the
 * other then costs nothing. A cache that favours what is often used would turn each new text away.
 * Thread-safe.
 */
public final class RecentTexts<V> {
  private static final int MOST_TEXTS = 4;
  private static final int MOST_CHARACTERS = 400_000;

  private final BiFunction<String, List<V>, V> work;

  /** The latest first. */
  private final Deque<Map.Entry<String, V>> known = new ArrayDeque<>();

  public RecentTexts(Function<String, V> work) {
    this.work = (text, others) -> work.apply(text);
  }

  private RecentTexts(BiFunction<String, List<V>, V> work) {
    this.work = work;
  }

  /** For work that can borrow from what was made of the other recent texts. */
  @Internal
  public static <V> RecentTexts<V> borrowing(BiFunction<String, List<V>, V> work) {
    return new RecentTexts<>(work);
  }

  public V get(String text) {
    V value = find(text);
    if (value == null) {
      value = work.apply(text, values());
    }
    keep(text, value);
    return value;
  }

  private synchronized @Nullable V find(String text) {
    for (Map.Entry<String, V> entry : known) {
      if (entry.getKey().equals(text)) {
        return entry.getValue();
      }
    }
    return null;
  }

  private synchronized List<V> values() {
    return known.stream().map(Map.Entry::getValue).toList();
  }

  private synchronized void keep(String text, V value) {
    known.removeIf(entry -> entry.getKey().equals(text));
    known.addFirst(Map.entry(text, value));
    while (known.size() > MOST_TEXTS
        || known.stream().mapToLong(entry -> entry.getKey().length()).sum() > MOST_CHARACTERS) {
      known.removeLast();
    }
  }
}
