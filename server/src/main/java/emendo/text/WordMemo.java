package emendo.text;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Remembers what was worked out for a word. A few thousand words make up nearly all of any text, so
 * it simply starts again when full, and a hit costs no bookkeeping.
 */
final class WordMemo<K, V> {
  private static final int MOST_ENTRIES = 20_000;

  private final Map<K, V> known = new ConcurrentHashMap<>();
  private final Function<K, V> work;

  WordMemo(Function<K, V> work) {
    this.work = work;
  }

  V get(K key) {
    V value = known.get(key);
    if (value == null) {
      if (known.size() >= MOST_ENTRIES) {
        known.clear();
      }
      value = work.apply(key);
      known.put(key, value);
    }
    return value;
  }
}
