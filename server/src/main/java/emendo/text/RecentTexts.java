package emendo.text;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.function.Function;

/**
 * Remembers what was made of the last few texts. A keystroke changes one text of a pair, and the
 * other then costs nothing. Thread-safe.
 */
public final class RecentTexts<V> {
  private static final int MOST_TEXTS = 4;
  private static final int MOST_CHARACTERS = 400_000;

  private final LoadingCache<String, V> known;

  public RecentTexts(Function<String, V> work) {
    known =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(MOST_CHARACTERS)
            .<String, V>weigher(
                (text, value) -> Math.max(text.length(), MOST_CHARACTERS / MOST_TEXTS))
            .build(work::apply);
  }

  public V get(String text) {
    return known.get(text);
  }
}
