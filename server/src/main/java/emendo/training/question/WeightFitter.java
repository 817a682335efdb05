package emendo.training.question;

import emendo.question.Point;
import emendo.question.coverage.Signal;
import emendo.question.coverage.Submission;
import emendo.question.coverage.Weights;
import emendo.question.coverage.Weights.Regression;
import emendo.question.model.Toolkit;
import emendo.question.verdict.Scale;
import emendo.question.verdict.Verdict;
import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.BadInputException;
import emendo.text.Token;
import emendo.training.question.LogisticRegression.Column;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Fits the weights of a point's signals, and checks them on exercises held out from fitting. */
public final class WeightFitter {
  private static final List<Signal> OF_COVERAGE = List.of(Signal.BIAS, Signal.JUDGED_LACKING);
  private static final List<Signal> OF_CONFLICT = List.of(Signal.BIAS, Signal.JUDGED_CONTRADICTED);
  private static final int FOLDS = 5;

  /** The weights fitted on everything, and the figures of cross-validation. */
  public record Fit(Weights weights, String report) {}

  private record Example(Path file, GradedAnswer answer, List<Verdict> verdicts) {
    int fold() {
      return Math.floorMod((answer.prompt() + answer.reference()).hashCode(), FOLDS);
    }

    boolean isCorrect() {
      return answer.label().equals("correct");
    }

    boolean isIncomplete() {
      return answer.label().matches("partially_correct_incomplete|incorrect");
    }

    boolean isContradictory() {
      return answer.label().equals("contradictory");
    }

    /**
     * A grade is for the whole answer, so it is put down to the point that the judge doubts most.
     */
    double signal(Signal signal, Signal doubt) {
      return verdicts.stream()
          .map(Verdict::signals)
          .max(Comparator.comparingDouble(signals -> signals.getOrDefault(doubt, 0.0)))
          .orElseThrow()
          .getOrDefault(signal, 0.0);
    }

    double overlap() {
      Submission texts = answer.submission();
      List<Token> words = Words.content(Sentence.tokensOf(texts.reference()));
      Vocabulary said = new Vocabulary(Sentences.tokens(answer.answer()));
      return Figures.percent(words, said::has);
    }
  }

  private record Outcome(Example example, List<Point> points) {
    double coverage() {
      return points.stream().mapToDouble(Point::chance).average().orElseThrow();
    }

    boolean conflicts() {
      return points.stream().anyMatch(point -> point.status() == Point.Status.CONTRADICTED);
    }

    boolean asks() {
      return conflicts()
          || points.stream().anyMatch(point -> point.status() == Point.Status.MISSING);
    }
  }

  private WeightFitter() {}

  /** The thresholds are a choice between nagging and silence, and stay as they are. */
  public static Fit run(List<Path> files, int count, Toolkit models) throws IOException {
    List<Example> examples = new ArrayList<>();
    for (Path file : files) {
      for (GradedAnswer answer : GradedAnswer.read(file).stream().limit(count).toList()) {
        examples.add(new Example(file, answer, answer.verdicts(models)));
      }
    }
    if (examples.stream().noneMatch(Example::isCorrect)
        || examples.stream().noneMatch(Example::isIncomplete)) {
      throw new BadInputException("Fitting needs answers labelled \"correct\" and \"incorrect\".");
    }
    List<Outcome> outcomes = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int heldOut = fold;
      Scale scale = new Scale(fit(only(examples, example -> example.fold() != heldOut)));
      for (Example example : only(examples, example -> example.fold() == heldOut)) {
        outcomes.add(
            new Outcome(
                example,
                example.verdicts.stream()
                    .map(each -> scale.weigh(each.point().span(), each.signals()))
                    .toList()));
      }
    }
    StringBuilder report =
        new StringBuilder(
            Figures.header(
                "Held out by prompt",
                "Answers",
                "AUROC",
                "Of word overlap",
                "Quiet on correct",
                "Asks on gap",
                "Conflict recall",
                "Conflict precision"));
    files.forEach(
        file -> report.append(row(file, only(outcomes, each -> each.example.file.equals(file)))));
    return new Fit(fit(examples), report.toString());
  }

  private static String row(Path file, List<Outcome> outcomes) {
    List<Outcome> correct = only(outcomes, each -> each.example.isCorrect());
    List<Outcome> incomplete = only(outcomes, each -> each.example.isIncomplete());
    return Figures.row(
        file.getFileName(),
        outcomes.size(),
        Figures.auroc(correct, incomplete, Outcome::coverage),
        Figures.auroc(correct, incomplete, each -> each.example.overlap()),
        Figures.percent(correct, each -> !each.asks()),
        Figures.percent(incomplete, Outcome::asks),
        Figures.percent(only(outcomes, each -> each.example.isContradictory()), Outcome::conflicts),
        Figures.percent(
            only(outcomes, Outcome::conflicts), each -> each.example.isContradictory()));
  }

  private static Weights fit(List<Example> examples) {
    List<Example> graded = only(examples, example -> example.isCorrect() || example.isIncomplete());
    return new Weights(
        Weights.VERSION,
        regress(graded, OF_COVERAGE, Example::isCorrect, Weights.BUILT_IN.complete()),
        regress(examples, OF_CONFLICT, Example::isContradictory, Weights.BUILT_IN.conflict()));
  }

  /** The second of the signals is the judge's own. */
  private static Regression regress(
      List<Example> examples, List<Signal> signals, Predicate<Example> isYes, Regression earlier) {
    List<Column> columns =
        signals.stream()
            .map(
                signal ->
                    examples.stream().mapToDouble(each -> each.signal(signal, signals.get(1))))
            .map(values -> new Column(values.toArray(), 1))
            .toList();
    double[] fitted =
        LogisticRegression.fit(
            columns, examples.stream().mapToDouble(each -> isYes.test(each) ? 1 : 0).toArray());
    Map<Signal, Double> weights = new EnumMap<>(Signal.class);
    signals.forEach(signal -> weights.put(signal, fitted[signals.indexOf(signal)]));
    return new Regression(weights, Map.of(), earlier.threshold());
  }

  private static <T> List<T> only(List<T> items, Predicate<T> test) {
    return items.stream().filter(test).toList();
  }
}
