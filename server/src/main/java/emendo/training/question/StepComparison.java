package emendo.training.question;

import emendo.question.ask.Candidate;
import emendo.question.ask.Steps;
import emendo.question.ask.Trait;
import emendo.question.gap.GapPicker;
import emendo.question.gap.ReferenceGap;
import emendo.question.model.Toolkit;
import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The paper's Table 1, with checks on words in place of people's ratings. */
public final class StepComparison {
  private static final Set<String> LACKING =
      Set.of("entailment", "partially_correct_incomplete", "incorrect", "contradictory");

  /** What holds of the first question for one pair. */
  private record Marks(boolean asked, boolean sound, boolean fresh, boolean discreet) {
    static final Marks NONE = new Marks(false, false, false, false);
  }

  private final Toolkit models;
  private final Random random = new Random(1);
  private final Map<String, List<Marks>> rows = new LinkedHashMap<>();

  private StepComparison(Toolkit models) {
    this.models = models;
  }

  public static String run(Path snli, int count, Toolkit models) throws IOException {
    StepComparison comparison = new StepComparison(models);
    int compared = 0;
    int equivalent = 0;
    for (GradedAnswer pair : GradedAnswer.read(snli)) {
      if (compared < count && LACKING.contains(pair.label())) {
        List<ReferenceGap> gaps =
            new GapPicker(pair.reference(), pair.submission()).gaps(pair.verdicts(models));
        if (gaps.isEmpty()) {
          equivalent++;
        } else {
          comparison.compare(pair, gaps.get(0));
          compared++;
        }
      }
    }
    return "%d pairs, after %d whose texts entail each other\n\n%s"
        .formatted(compared, equivalent, comparison.table());
  }

  private void compare(GradedAnswer pair, ReferenceGap gap) {
    List<Candidate> written =
        new ArrayList<>(
            new Steps(pair.submission(), models, Cancellation.NEVER).write(List.of(gap)).get(0));
    Collections.shuffle(written, random);
    add("Written", written);
    add("Step 1", Steps.answerable(written));
    add("Step 2", Steps.unanswered(Steps.answerable(written)));
    add("Step 3", Steps.ranked(Steps.unanswered(Steps.answerable(written))));
  }

  private void add(String row, List<Candidate> candidates) {
    rows.computeIfAbsent(row, name -> new ArrayList<>())
        .add(
            candidates.stream()
                .findFirst()
                .map(
                    first ->
                        new Marks(
                            true,
                            !first.misleads()
                                && first.traits().getOrDefault(Trait.READS_AS_THE_GAP, 0.0) > 0.5,
                            !first.givesAway()
                                && first.traits().getOrDefault(Trait.ANSWERED, 0.0) < 0.5,
                            first.told().isEmpty()))
                .orElse(Marks.NONE));
  }

  private String table() {
    StringBuilder table =
        new StringBuilder(
            Figures.header(
                "Questions",
                "Asked",
                "Reads as its gap (P1)",
                "Answer is new (P2)",
                "Gives nothing away (P3)",
                "All three"));
    rows.forEach(
        (name, marks) ->
            table.append(
                Figures.row(
                    name,
                    Figures.percent(marks, Marks::asked),
                    Figures.percent(marks, Marks::sound),
                    Figures.percent(marks, Marks::fresh),
                    Figures.percent(marks, Marks::discreet),
                    Figures.percent(marks, mark -> mark.sound && mark.fresh && mark.discreet))));
    return table.toString();
  }
}
