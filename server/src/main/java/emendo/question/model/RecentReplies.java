package emendo.question.model;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Remembers what the models have lately replied. Any thread may use it. */
final class RecentReplies<K, V> {
  private final Cache<K, V> replies =
      Caffeine.newBuilder().maximumSize(5_000).executor(Runnable::run).build();

  V get(K request, Supplier<V> model) {
    return getAll(List.of(request), unknown -> List.of(model.get())).get(0);
  }

  // Computing outside the cache's lock lets a cancelled caller leave without holding up others.
  List<V> getAll(List<K> requests, Function<List<K>, List<V>> model) {
    Map<K, V> known = new HashMap<>(replies.getAllPresent(requests));
    List<K> unknown = requests.stream().distinct().filter(key -> !known.containsKey(key)).toList();
    List<V> computed = unknown.isEmpty() ? List.of() : model.apply(unknown);
    for (int i = 0; i < unknown.size(); i++) {
      known.put(unknown.get(i), computed.get(i));
      replies.put(unknown.get(i), computed.get(i));
    }
    return requests.stream().map(known::get).toList();
  }
}
