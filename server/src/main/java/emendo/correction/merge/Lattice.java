package emendo.correction.merge;

import emendo.correction.align.Region;
import emendo.correction.edit.Features;
import emendo.correction.edit.SentencePair;
import java.util.ArrayList;
import java.util.List;

/**
 * Every way to merge a sentence's basic edits, with the features that score them.
 *
 * @param joins for each edit but the last, the features of merging it with the next
 * @param groups the runs of edits that could be one correction, ordered by their last edit
 */
public record Lattice(List<List<String>> joins, List<Group> groups) {
  private static final int MOST_EDITS = 10;
  private static final int WIDEST_MOVE = 8;
  private static final int WIDEST_GAP = 2;

  /** Edits {@code first} to {@code last}, inclusive, as one correction. */
  public record Group(int first, int last, List<String> features) {}

  public static Lattice of(SentencePair pair, List<Region> edits, Method method) {
    List<List<String>> joins = new ArrayList<>();
    List<Group> groups = new ArrayList<>();
    PaperFeatures paper = new PaperFeatures(pair);
    ContextFeatures context = method == Method.FULL ? new ContextFeatures(pair, edits) : null;
    for (int last = 0; last < edits.size(); last++) {
      int widest = 0;
      for (int first = last; first >= 0 && last - first < MOST_EDITS; first--) {
        widest = Math.max(widest, first == last ? 0 : gapAfter(edits, first));
        if (widest > WIDEST_MOVE) {
          break;
        }
        Features features = new Features();
        if (context != null) {
          if (widest > WIDEST_GAP && !context.movesWords(first, last)) {
            continue;
          }
          context.addGroup(first, last, features);
        }
        groups.add(new Group(first, last, features.names()));
      }
      if (last > 0) {
        Features features = new Features();
        paper.add(edits.get(last - 1), edits.get(last), features);
        if (context != null) {
          context.addJoin(last - 1, features);
        }
        joins.add(features.names());
      }
    }
    return new Lattice(joins, groups);
  }

  /** Splits edits at the gaps that no correction spans, so each part can be merged on its own. */
  public static List<List<Region>> independentRuns(List<Region> edits) {
    return runs(edits, WIDEST_MOVE);
  }

  static List<List<Region>> runs(List<Region> edits, int widestGap) {
    List<List<Region>> runs = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < edits.size(); i++) {
      if (i + 1 == edits.size() || gapAfter(edits, i) > widestGap) {
        runs.add(edits.subList(start, i + 1));
        start = i + 1;
      }
    }
    return runs;
  }

  private static int gapAfter(List<Region> edits, int index) {
    return edits.get(index + 1).from() - edits.get(index).to();
  }
}
