package emendo.suggestion;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Keeps the results of work that is done in batches, so that an edit costs only its sentence. */
final class Memo<K, V> {
  private static final int MOST = 3000;

  private final Cache<K, V> known =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(MOST).build();

  static Proposer of(Proposer proposer) {
    Memo<PlainSentence, List<Proposal>> memo = new Memo<>();
    return (sentences, cancellation) ->
        memo.get(sentences, fresh -> proposer.propose(fresh, cancellation));
  }

  List<V> get(List<K> keys, Function<List<K>, List<V>> work) {
    Map<K, V> all = new HashMap<>(known.getAllPresent(keys));
    List<K> fresh = keys.stream().filter(key -> !all.containsKey(key)).distinct().toList();
    List<V> results = fresh.isEmpty() ? List.of() : work.apply(fresh);
    for (int i = 0; i < fresh.size(); i++) {
      all.put(fresh.get(i), results.get(i));
      known.put(fresh.get(i), results.get(i));
    }
    return keys.stream().map(key -> requireNonNull(all.get(key))).toList();
  }
}
