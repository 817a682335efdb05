package emendo.training.question;

import static emendo.training.question.Figures.percent;

import emendo.question.Dialogue;
import emendo.question.Exercise;
import emendo.question.Pipeline;
import emendo.question.ask.PaperSteps;
import emendo.question.ask.PaperSteps.Answerable;
import emendo.question.coverage.Coverage;
import emendo.question.coverage.Standing;
import emendo.question.coverage.Submission;
import emendo.question.model.Toolkit;
import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The paper's Table 1 on SNLI, with checks on words in place of people's ratings. */
public final class StepComparison {
  /** What holds of the first question for one pair. */
  private record Marks(boolean asked, boolean fresh, boolean discreet) {
    static final Marks NONE = new Marks(false, false, false);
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
      if (compared < count && pair.label().equals("entailment")) {
        Submission submission = pair.submission();
        List<Standing> standings =
            Coverage.measure(submission, models, Cancellation.NEVER).standings();
        if (standings.stream().allMatch(standing -> standing.judgement().entailment() > 0.5)) {
          equivalent++;
        } else {
          comparison.compare(pair, submission, standings);
          compared++;
        }
      }
    }
    return "%d pairs, after %d whose texts entail each other\n\n%s"
        .formatted(compared, equivalent, comparison.table());
  }

  private void compare(GradedAnswer pair, Submission submission, List<Standing> standings) {
    PaperSteps steps = new PaperSteps(submission, models);
    List<Answerable> all = new ArrayList<>();
    standings.forEach(standing -> all.addAll(steps.answerable(standing)));
    Collections.shuffle(all, random);
    for (String source : List.of("T5", "T5 and parse")) {
      List<Answerable> first =
          all.stream().filter(question -> question.isGenerated() || !source.equals("T5")).toList();
      List<Answerable> second = steps.unanswered(first);
      List<List<Answerable>> outcomes = List.of(first, second, PaperSteps.ranked(second));
      for (int i = 0; i < outcomes.size(); i++) {
        add(
            "Step %d, %s".formatted(i + 1, source),
            outcomes.get(i).stream()
                .findFirst()
                .map(question -> marks(question.text(), question.expected(), submission))
                .orElse(Marks.NONE));
      }
    }
    add(
        "Emendo",
        new Pipeline(models)
                .assess(
                    Exercise.of(pair.reference(), ""),
                    pair.answer(),
                    Dialogue.start(1),
                    Cancellation.NEVER,
                    early -> {})
                .questions()
                .stream()
                .findFirst()
                .map(question -> marks(question.text(), question.expected(), submission))
                .orElse(Marks.NONE));
  }

  private static Marks marks(String question, String expected, Submission submission) {
    Vocabulary reference = submission.ground().expected();
    return new Marks(
        true,
        !Words.content(Sentences.tokens(expected)).stream().allMatch(submission.ground()::isShared),
        Words.content(Sentences.tokens(question)).stream()
            .filter(reference::has)
            .allMatch(submission.ground()::isShared));
  }

  private void add(String row, Marks marks) {
    rows.computeIfAbsent(row, name -> new ArrayList<>()).add(marks);
  }

  private String table() {
    StringBuilder table =
        new StringBuilder(
            Figures.header(
                "Questions", "Asked", "Answer is new (P2)", "Gives nothing away (P3)", "Both"));
    rows.forEach(
        (name, marks) ->
            table.append(
                Figures.row(
                    name,
                    percent(marks, Marks::asked),
                    percent(marks, Marks::fresh),
                    percent(marks, Marks::discreet),
                    percent(marks, mark -> mark.fresh && mark.discreet))));
    return table.toString();
  }
}
