package emendo.correction.merge;

import emendo.correction.align.Region;
import emendo.correction.edit.BasicEdits.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Consecutive basic edits that could be one correction; with no edits, a word that is kept.
 *
 * @param regret how much dearer the alignment is that it needs than the cheapest one
 */
record EditGroup(Region region, List<Region> edits, int regret) {
  private static final int MOST_EDITS = 10;
  private static final int WIDEST_GAP = 8;

  /** A candidate that is still growing, with its cost so far and the words kept since its end. */
  private record Open(List<Region> edits, int cost, int gap) {
    Open then(Step step) {
      if (step.keeps()) {
        return new Open(edits, cost, gap + 1);
      }
      List<Region> longer = new ArrayList<>(edits);
      longer.add(step.region());
      return new Open(longer, cost + step.cost(), 0);
    }
  }

  /**
   * The candidates along some steps, each by its cheapest edits; both are ordered by their ends.
   */
  static List<EditGroup> along(List<Step> steps, int slack) {
    int cheapest =
        steps.stream().mapToInt(step -> step.before() + step.cost() + step.after()).min().orElse(0);
    Map<Region, Map<Region, Open>> openByEndAndStart = new HashMap<>();
    Map<Region, EditGroup> candidates = new LinkedHashMap<>();
    for (Step step : steps) {
      List<Open> reaching =
          new ArrayList<>(openByEndAndStart.getOrDefault(step.region().start(), Map.of()).values());
      if (step.keeps()) {
        int regret = step.before() + step.after() - cheapest;
        candidates.put(step.region(), new EditGroup(step.region(), List.of(), regret));
      } else {
        reaching.add(new Open(List.of(), step.before(), 0));
      }
      Map<Region, Open> onward =
          openByEndAndStart.computeIfAbsent(step.region().end(), end -> new LinkedHashMap<>());
      for (Open open : reaching) {
        Open longer = open.then(step);
        int regret = longer.cost + step.after() - cheapest;
        if (regret <= slack && longer.edits.size() <= MOST_EDITS && longer.gap <= WIDEST_GAP) {
          Region region = longer.edits.get(0).through(step.region());
          onward.merge(region.start(), longer, (old, fresh) -> fresh.cost < old.cost ? fresh : old);
          if (!step.keeps()) {
            EditGroup candidate = new EditGroup(region, longer.edits, regret);
            candidates.merge(region, candidate, (old, fresh) -> regret < old.regret ? fresh : old);
          }
        }
      }
    }
    return List.copyOf(candidates.values());
  }

  /** The most words that are kept between two of its edits. */
  int widestGap() {
    int widest = 0;
    for (int i = 1; i < edits.size(); i++) {
      widest = Math.max(widest, edits.get(i).from() - edits.get(i - 1).to());
    }
    return widest;
  }
}
