package emendo.correction.merge;

import emendo.correction.align.Region;
import emendo.correction.edit.BasicEdits;
import emendo.correction.edit.SentencePair;
import emendo.correction.merge.Lattice.Arc;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Decides which consecutive basic edits mend one mistake. It is a maximum-entropy model over whole
 * ways of merging; with features of pairs alone, that is the paper's classifier of each pair.
 */
public record Merger(Method method, Map<String, Float> weights) {
  private static final int SHORTEST_CLAUSE = 5;

  /** The corrections within a region, in order. */
  public List<Region> merge(SentencePair pair, Region region) {
    if (method == Method.ADJACENT) {
      return joinTouching(BasicEdits.within(pair, region), both -> true);
    }
    List<Region> corrections = new ArrayList<>();
    for (Lattice lattice : Lattice.all(pair, region, method)) {
      corrections.addAll(bestPath(lattice));
    }
    return method == Method.FULL ? joinTouching(corrections, Merger::isWholeClause) : corrections;
  }

  /** What was put in or taken out in one piece is one correction, however long. */
  private static boolean isWholeClause(Region region) {
    return Math.min(region.length(), region.revisedLength()) == 0
        && Math.max(region.length(), region.revisedLength()) >= SHORTEST_CLAUSE;
  }

  private static List<Region> joinTouching(List<Region> edits, Predicate<Region> belongTogether) {
    List<Region> corrections = new ArrayList<>();
    for (Region edit : edits) {
      int last = corrections.size() - 1;
      boolean joins =
          last >= 0
              && corrections.get(last).to() == edit.from()
              && belongTogether.test(corrections.get(last).through(edit));
      corrections.add(joins ? corrections.remove(last).through(edit) : edit);
    }
    return corrections;
  }

  private List<Region> bestPath(Lattice lattice) {
    double[] factorScores = lattice.factors().stream().mapToDouble(this::score).toArray();
    double[] best = new double[lattice.nodes()];
    Arc[] arrivals = new Arc[lattice.nodes()];
    for (Arc arc : lattice.arcs()) {
      double total = best[arc.from()] + arc.score(factorScores);
      if (arrivals[arc.to()] == null || total > best[arc.to()]) {
        best[arc.to()] = total;
        arrivals[arc.to()] = arc;
      }
    }
    List<Region> corrections = new ArrayList<>();
    for (int node = lattice.nodes() - 1; node > 0; node = arrivals[node].from()) {
      if (!arrivals[node].correction().isEmpty()) {
        corrections.add(arrivals[node].correction());
      }
    }
    Collections.reverse(corrections);
    return corrections;
  }

  private double score(List<String> features) {
    double score = 0;
    for (String feature : features) {
      Float weight = weights.get(feature);
      score += weight == null ? 0 : weight;
    }
    return score;
  }
}
