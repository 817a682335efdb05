package emendo.correction.merge;

import emendo.correction.align.Region;
import emendo.correction.edit.BasicEdits;
import emendo.correction.edit.BasicEdits.Step;
import emendo.correction.edit.Features;
import emendo.correction.edit.SentencePair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The ways to read a stretch of a sentence as corrections: each is a path from the first node to
 * the last.
 *
 * @param arcs ordered by the node that they lead to
 * @param factors sets of features, which arcs share; none where there is nothing to choose
 */
public record Lattice(int nodes, List<Arc> arcs, List<List<String>> factors) {
  /** Alignments this much dearer than the cheapest are tried too. */
  private static final int SLACK = 60;

  /** Beyond this many steps for each word, so many alignments tie that one is as good as any. */
  private static final int MOST_STEPS_A_WORD = 3;

  private static final int WIDEST_GAP_WITHOUT_MOVE = 2;
  private static final int MOST_SCATTERED_EDITS = 4;

  /** A possible correction, or with an empty region a word that is kept. */
  public record Arc(int from, int to, Region correction, List<Integer> factors) {
    public double score(double[] factorScores) {
      double score = 0;
      for (int factor : factors) {
        score += factorScores[factor];
      }
      return score;
    }
  }

  /** The lattices of a region, cut where no possible correction reaches across. */
  public static List<Lattice> all(SentencePair pair, Region region, Method method) {
    PaperFeatures paper = new PaperFeatures(pair);
    ContextFeatures context = new ContextFeatures(pair);
    List<Lattice> lattices = new ArrayList<>();
    for (List<EditGroup> part : independentParts(candidates(pair, region, method, context))) {
      lattices.add(of(part, method, paper, context));
    }
    return lattices;
  }

  /** All that some path through the lattices of a pair takes as a correction. */
  public static List<Region> candidates(SentencePair pair, Method method) {
    return candidates(pair, pair.whole(), method, new ContextFeatures(pair)).stream()
        .map(EditGroup::region)
        .toList();
  }

  private static List<EditGroup> candidates(
      SentencePair pair, Region region, Method method, ContextFeatures context) {
    if (method != Method.FULL) {
      return EditGroup.along(BasicEdits.cheapest(pair, region), 0);
    }
    return EditGroup.along(steps(pair, region), SLACK).stream()
        .filter(each -> isCompact(each) || context.movesWords(each))
        .toList();
  }

  public boolean offersChoice() {
    return arcs.size() > 1;
  }

  private static boolean isCompact(EditGroup candidate) {
    int gap = candidate.widestGap();
    return gap == 0
        || (gap <= WIDEST_GAP_WITHOUT_MOVE && candidate.edits().size() <= MOST_SCATTERED_EDITS);
  }

  private static List<Step> steps(SentencePair pair, Region region) {
    List<Step> steps = BasicEdits.nearCheapest(pair, region, SLACK);
    boolean few = steps.size() <= MOST_STEPS_A_WORD * (region.length() + region.revisedLength());
    return few ? steps : BasicEdits.cheapest(pair, region);
  }

  private static List<List<EditGroup>> independentParts(List<EditGroup> candidates) {
    List<List<EditGroup>> parts = new ArrayList<>();
    int end = candidates.size();
    Region earliest = null;
    for (int i = end - 1; i >= 0; i--) {
      Region start = candidates.get(i).region().start();
      earliest = earliest == null || start.startsBefore(earliest) ? start : earliest;
      if (i == 0 || !earliest.startsBefore(candidates.get(i - 1).region().end())) {
        parts.add(0, candidates.subList(i, end));
        end = i;
      }
    }
    return parts;
  }

  private static Lattice of(
      List<EditGroup> candidates, Method method, PaperFeatures paper, ContextFeatures context) {
    Map<Region, Integer> nodes = new HashMap<>();
    Map<List<Region>, Integer> joins = new HashMap<>();
    List<List<String>> factors = new ArrayList<>();
    List<Arc> arcs = new ArrayList<>();
    for (EditGroup candidate : candidates) {
      List<Integer> own = new ArrayList<>();
      List<Region> edits = candidate.edits();
      for (int i = 1; i < edits.size(); i++) {
        List<Region> join = edits.subList(i - 1, i + 1);
        if (joins.putIfAbsent(join, factors.size()) == null) {
          Features features = new Features();
          paper.add(join.get(0), join.get(1), features);
          if (method == Method.FULL) {
            context.addJoin(join.get(0), join.get(1), features);
          }
          factors.add(features.names());
        }
        own.add(joins.get(join));
      }
      if (method == Method.FULL && candidates.size() > 1) {
        own.add(factors.size());
        factors.add(context.ofWhole(candidate));
      }
      Region region = candidate.region();
      int from = nodes.getOrDefault(region.start(), 0);
      int to = nodes.computeIfAbsent(region.end(), end -> nodes.size() + 1);
      arcs.add(new Arc(from, to, edits.isEmpty() ? region.start() : region, own));
    }
    return new Lattice(nodes.size() + 1, arcs, factors);
  }
}
