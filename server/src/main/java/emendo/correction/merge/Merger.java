package emendo.correction.merge;

import emendo.correction.align.Region;
import emendo.correction.edit.SentencePair;
import emendo.correction.merge.Lattice.Group;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Decides which consecutive basic edits mend one mistake. It is a maximum-entropy model over whole
 * ways of merging; with features of pairs alone, that is the paper's classifier of each pair.
 */
public record Merger(Method method, Map<String, Float> weights) {
  /** The corrections that the edits make up, in order. */
  public List<Region> merge(SentencePair pair, List<Region> edits) {
    List<Region> corrections = new ArrayList<>();
    if (method == Method.ADJACENT) {
      Lattice.runs(edits, 0)
          .forEach(run -> corrections.add(run.get(0).through(run.get(run.size() - 1))));
      return corrections;
    }
    for (List<Region> run : Lattice.independentRuns(edits)) {
      corrections.addAll(run.size() == 1 ? run : bestPath(Lattice.of(pair, run, method), run));
    }
    return corrections;
  }

  private List<Region> bestPath(Lattice lattice, List<Region> edits) {
    double[] joined = new double[edits.size()];
    for (int i = 1; i < joined.length; i++) {
      joined[i] = joined[i - 1] + score(lattice.joins().get(i - 1));
    }
    double[] best = new double[edits.size() + 1];
    Arrays.fill(best, 1, best.length, Double.NEGATIVE_INFINITY);
    int[] starts = new int[edits.size() + 1];
    for (Group group : lattice.groups()) {
      double total =
          best[group.first()]
              + score(group.features())
              + joined[group.last()]
              - joined[group.first()];
      if (total > best[group.last() + 1]) {
        best[group.last() + 1] = total;
        starts[group.last() + 1] = group.first();
      }
    }
    List<Region> corrections = new ArrayList<>();
    for (int end = edits.size(); end > 0; end = starts[end]) {
      corrections.add(edits.get(starts[end]).through(edits.get(end - 1)));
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
