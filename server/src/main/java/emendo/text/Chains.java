package emendo.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/** Chooses, of the links between two texts, those that keep the order of both. */
@Internal
public final class Chains {
  private Chains() {}

  /** The heaviest increasing subsequence, with a Fenwick tree of the best chain ends. */
  public static <T> List<T> heaviest(
      List<T> candidates, ToIntFunction<T> from, ToIntFunction<T> to, ToDoubleFunction<T> worth) {
    List<T> links = new ArrayList<>(candidates);
    links.sort(Comparator.comparingInt(from).thenComparingInt(link -> -to.applyAsInt(link)));
    // Chains are known by their last link, counted from 1; 0 is the empty chain.
    double[] weight = new double[links.size() + 1];
    int[] previous = new int[links.size() + 1];
    int[] tree = new int[links.stream().mapToInt(to).max().orElse(0) + 2];
    int best = 0;
    for (int chain = 1; chain <= links.size(); chain++) {
      T link = links.get(chain - 1);
      for (int at = to.applyAsInt(link); at > 0; at -= at & -at) {
        previous[chain] = weight[tree[at]] > weight[previous[chain]] ? tree[at] : previous[chain];
      }
      weight[chain] = weight[previous[chain]] + worth.applyAsDouble(link);
      for (int at = to.applyAsInt(link) + 1; at < tree.length; at += at & -at) {
        tree[at] = weight[chain] > weight[tree[at]] ? chain : tree[at];
      }
      best = weight[chain] > weight[best] ? chain : best;
    }
    List<T> heaviest = new ArrayList<>();
    for (int chain = best; chain > 0; chain = previous[chain]) {
      heaviest.add(links.get(chain - 1));
    }
    Collections.reverse(heaviest);
    return heaviest;
  }
}
