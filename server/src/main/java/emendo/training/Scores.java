package emendo.training;

import java.util.Map;
import java.util.TreeMap;

/** The counts that an evaluation gathers. */
final class Scores {
  /** Corrections that were marked, that were found, and that were both. */
  static final class Tally {
    int marked;
    int found;
    int matched;

    double precision() {
      return percent(matched, found);
    }

    double recall() {
      return percent(matched, marked);
    }

    double f1() {
      return percent(2 * matched, marked + found);
    }
  }

  final Tally detection = new Tally();
  final Map<String, Tally> byLabel = new TreeMap<>();

  /** Pairs of consecutive basic edits, by whether they were merged and whether they should be. */
  int truePositives;

  int falsePositives;
  int falseNegatives;
  int trueNegatives;

  /** Marked corrections that were typed on their true spans, and those typed as marked. */
  int trueSpans;

  int rightTypes;

  /** Missed corrections, by the stage that lost them. */
  int missedByAlignment;

  int missedByMerging;
  int missedInWholeSentences;

  Tally label(String label) {
    return byLabel.computeIfAbsent(label, unused -> new Tally());
  }

  double typedF1() {
    int matched = byLabel.values().stream().mapToInt(tally -> tally.matched).sum();
    return percent(2 * matched, detection.marked + detection.found);
  }

  static double percent(int part, int whole) {
    return whole == 0 ? 0 : 100.0 * part / whole;
  }
}
