package emendo.training;

import static emendo.training.Scores.percent;
import static emendo.training.Tables.header;
import static emendo.training.Tables.row;

import emendo.training.Scores.Tally;
import java.util.Comparator;
import java.util.Map;

/** Sets out an evaluation's scores as Markdown. */
final class ScoreTables {
  private ScoreTables() {}

  static String of(String title, Scores scores) {
    Tally detection = scores.detection;
    // Types mean nothing where the corpus has none, or names them otherwise than the model does.
    int named =
        scores.byLabel.values().stream()
            .mapToInt(tally -> tally.marked > 0 ? tally.found : 0)
            .sum();
    boolean typed = 2 * named > detection.found;
    return "## "
        + title
        + "\n\n"
        + header(
            "Marked",
            "Found",
            "Precision",
            "Recall",
            "Detection F1",
            "Typed F1",
            "Types on true spans")
        + row(
            detection.marked,
            detection.found,
            detection.precision(),
            detection.recall(),
            detection.f1(),
            typed ? scores.typedF1() : "-",
            typed ? percent(scores.rightTypes, scores.trueSpans) : "-")
        + merges(scores)
        + misses(scores)
        + (typed ? labels(scores) : "")
        + "\n";
  }

  private static String merges(Scores scores) {
    int pairs =
        scores.truePositives + scores.falsePositives + scores.falseNegatives + scores.trueNegatives;
    return "\n"
        + header(
            "Pairs of edits", "Rightly merged", "Wrongly merged", "Wrongly apart", "Rightly apart")
        + row(
            pairs,
            percent(scores.truePositives, pairs),
            percent(scores.falsePositives, pairs),
            percent(scores.falseNegatives, pairs),
            percent(scores.trueNegatives, pairs));
  }

  private static String misses(Scores scores) {
    int missed = scores.missedByAlignment + scores.missedByMerging + scores.missedInWholeSentences;
    return "\n"
        + header("Missed", "By alignment", "By merging", "In whole-sentence findings")
        + row(
            missed,
            percent(scores.missedByAlignment, missed),
            percent(scores.missedByMerging, missed),
            percent(scores.missedInWholeSentences, missed));
  }

  private static String labels(Scores scores) {
    StringBuilder table = new StringBuilder("\n");
    table.append(header("Code", "Marked", "Found", "Precision", "Recall", "F1"));
    Comparator<Tally> commonest = Comparator.comparingInt(tally -> -tally.marked);
    for (Map.Entry<String, Tally> entry :
        scores.byLabel.entrySet().stream().sorted(Map.Entry.comparingByValue(commonest)).toList()) {
      Tally tally = entry.getValue();
      table.append(
          row(
              entry.getKey(),
              tally.marked,
              tally.found,
              tally.precision(),
              tally.recall(),
              tally.f1()));
    }
    return table.toString();
  }
}
