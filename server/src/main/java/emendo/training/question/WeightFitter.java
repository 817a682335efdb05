package emendo.training.question;

import emendo.question.coverage.Coverage;
import emendo.question.coverage.Signal;
import emendo.question.coverage.Weights;
import emendo.question.coverage.Weights.Regression;
import emendo.question.model.Toolkit;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Fits the coverage and conflict weights, and checks them on exercises held out from fitting. */
public final class WeightFitter {
  private static final List<Signal> OF_COVERAGE =
      List.of(
          Signal.BIAS,
          Signal.WORDS_SAID,
          Signal.NEW_WORDS_SAID,
          Signal.PAIRS_SAID,
          Signal.SAID_OF_A_PRONOUN,
          Signal.LENGTH,
          Signal.ENTAILS,
          Signal.CONTRADICTS,
          Signal.RESEMBLES,
          Signal.OFF_TOPIC);
  private static final List<Signal> OF_CONFLICT =
      List.of(
          Signal.BIAS,
          Signal.SAID_OF_A_PRONOUN,
          Signal.CONTRADICTS,
          Signal.CONTRADICTED,
          Signal.OFF_TOPIC,
          Signal.CLASHES);
  private static final int FOLDS = 5;
  private static final int PASSES = 300;

  /** The weights fitted on everything, and the figures of cross-validation. */
  public record Fit(Weights weights, String report) {}

  private record Example(
      Path file, int fold, String label, Coverage coverage, Map<Signal, Double> signals) {
    boolean isCorrect() {
      return label.equals("correct");
    }

    boolean isIncomplete() {
      return label.equals("partially_correct_incomplete") || label.equals("incorrect");
    }

    boolean isContradictory() {
      return label.equals("contradictory");
    }
  }

  private record Verdict(Example example, double estimate, boolean asks, boolean conflict) {}

  private WeightFitter() {}

  /** The thresholds are a choice between nagging and silence, and stay as they are. */
  public static Fit run(List<Path> files, int count, Toolkit models) throws IOException {
    List<Example> examples = new ArrayList<>();
    for (Path file : files) {
      for (GradedAnswer answer : GradedAnswer.read(file).stream().limit(count).toList()) {
        Coverage coverage = Coverage.measure(answer.submission(), models, Cancellation.NEVER);
        examples.add(
            new Example(
                file,
                Math.floorMod(answer.prompt().hashCode(), FOLDS),
                answer.label(),
                coverage,
                coverage.signals()));
      }
    }
    if (examples.stream().noneMatch(Example::isCorrect)
        || examples.stream().noneMatch(Example::isIncomplete)) {
      throw new BadInputException("Fitting needs answers labelled \"correct\" and \"incorrect\".");
    }
    List<Verdict> verdicts = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int heldOut = fold;
      Weights weights = fit(only(examples, example -> example.fold != heldOut));
      for (Example example : only(examples, example -> example.fold == heldOut)) {
        Coverage coverage = new Coverage(example.coverage.standings(), weights);
        verdicts.add(
            new Verdict(
                example,
                coverage.estimate(),
                !coverage.lacking().isEmpty(),
                coverage.contradicted().isPresent()));
      }
    }
    StringBuilder report =
        new StringBuilder(
            Figures.header(
                "Held out by prompt",
                "Answers",
                "AUROC",
                "Quiet on correct",
                "Asks on gap",
                "Conflict recall",
                "Conflict precision"));
    files.forEach(
        file ->
            report.append(row(file, only(verdicts, verdict -> verdict.example.file.equals(file)))));
    return new Fit(fit(examples), report.toString());
  }

  private static String row(Path file, List<Verdict> verdicts) {
    List<Verdict> correct = only(verdicts, verdict -> verdict.example.isCorrect());
    List<Verdict> incomplete = only(verdicts, verdict -> verdict.example.isIncomplete());
    double ahead = 0;
    for (Verdict high : correct) {
      for (Verdict low : incomplete) {
        ahead += (Math.signum(high.estimate - low.estimate) + 1) / 2;
      }
    }
    return Figures.row(
        file.getFileName(),
        verdicts.size(),
        String.format(Locale.ROOT, "%.3f", ahead / correct.size() / incomplete.size()),
        Figures.percent(correct, verdict -> !verdict.asks),
        Figures.percent(incomplete, Verdict::asks),
        Figures.percent(
            only(verdicts, verdict -> verdict.example.isContradictory()), Verdict::conflict),
        Figures.percent(
            only(verdicts, Verdict::conflict), verdict -> verdict.example.isContradictory()));
  }

  private static Weights fit(List<Example> examples) {
    List<Example> graded = only(examples, example -> example.isCorrect() || example.isIncomplete());
    return new Weights(
        Weights.VERSION,
        regress(graded, OF_COVERAGE, Example::isCorrect, Weights.BUILT_IN.complete().threshold()),
        regress(
            examples,
            OF_CONFLICT,
            Example::isContradictory,
            Weights.BUILT_IN.conflict().threshold()));
  }

  /** Logistic regression with a unit Gaussian prior, by Newton steps on one weight at a time. */
  private static Regression regress(
      List<Example> examples, List<Signal> signals, Predicate<Example> isYes, double threshold) {
    Map<Signal, Double> weights = new EnumMap<>(Signal.class);
    double[] sums = new double[examples.size()];
    for (int pass = 0; pass < PASSES; pass++) {
      for (Signal signal : signals) {
        double[] values =
            examples.stream()
                .mapToDouble(example -> example.signals.getOrDefault(signal, 0.0))
                .toArray();
        double slope = weights.getOrDefault(signal, 0.0);
        double curvature = 1;
        for (int i = 0; i < sums.length; i++) {
          // One quarter bounds the logistic curvature, so no step overshoots.
          slope +=
              (1 / (1 + Math.exp(-sums[i])) - (isYes.test(examples.get(i)) ? 1 : 0)) * values[i];
          curvature += values[i] * values[i] / 4;
        }
        double step = -slope / curvature;
        weights.merge(signal, step, Double::sum);
        for (int i = 0; i < sums.length; i++) {
          sums[i] += step * values[i];
        }
      }
    }
    weights.replaceAll((signal, weight) -> Math.round(weight * 1000) / 1000.0);
    return new Regression(weights, threshold);
  }

  private static <T> List<T> only(List<T> items, Predicate<T> test) {
    return items.stream().filter(test).toList();
  }
}
