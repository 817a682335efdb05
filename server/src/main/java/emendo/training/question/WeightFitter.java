package emendo.training.question;

import emendo.question.coverage.Coverage;
import emendo.question.coverage.Signal;
import emendo.question.coverage.Weights;
import emendo.question.coverage.Weights.Regression;
import emendo.question.model.Toolkit;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.training.question.LogisticRegression.Column;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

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
  private static final int LEAST_ANSWERS = 15;
  private static final int LEAST_PROMPTS = 3;
  private static final double SWAP_PRIOR = 4;

  /** The weights fitted on everything, and the figures of cross-validation. */
  public record Fit(Weights weights, String report) {}

  private record Example(
      Path file,
      String prompt,
      String label,
      Coverage coverage,
      Map<Signal, Double> signals,
      Set<String> swaps) {
    int fold() {
      return Math.floorMod(prompt.hashCode(), FOLDS);
    }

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
                answer.prompt(),
                answer.label(),
                coverage,
                coverage.signals(),
                coverage.standings().stream()
                    .flatMap(each -> each.swaps().stream())
                    .collect(Collectors.toSet())));
      }
    }
    if (examples.stream().noneMatch(Example::isCorrect)
        || examples.stream().noneMatch(Example::isIncomplete)) {
      throw new BadInputException("Fitting needs answers labelled \"correct\" and \"incorrect\".");
    }
    List<Verdict> verdicts = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int heldOut = fold;
      Weights weights = fit(only(examples, example -> example.fold() != heldOut));
      for (Example example : only(examples, example -> example.fold() == heldOut)) {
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
        regress(graded, OF_COVERAGE, List.of(), Example::isCorrect, Weights.BUILT_IN.complete()),
        regress(
            examples,
            OF_CONFLICT,
            commonSwaps(examples),
            Example::isContradictory,
            Weights.BUILT_IN.conflict()));
  }

  /** A swap that few exercises have would only learn their answers by heart. */
  private static List<String> commonSwaps(List<Example> examples) {
    Map<String, List<String>> prompts = new TreeMap<>();
    for (Example example : examples) {
      example.swaps.forEach(
          swap -> prompts.computeIfAbsent(swap, key -> new ArrayList<>()).add(example.prompt));
    }
    prompts
        .values()
        .removeIf(seen -> seen.size() < LEAST_ANSWERS || Set.copyOf(seen).size() < LEAST_PROMPTS);
    return List.copyOf(prompts.keySet());
  }

  private static Regression regress(
      List<Example> examples,
      List<Signal> signals,
      List<String> swaps,
      Predicate<Example> isYes,
      Regression earlier) {
    List<Column> columns = new ArrayList<>();
    for (Signal signal : signals) {
      double[] values =
          examples.stream().mapToDouble(each -> each.signals.getOrDefault(signal, 0.0)).toArray();
      columns.add(new Column(values, 1));
    }
    for (String swap : swaps) {
      columns.add(new Column(flags(examples, each -> each.swaps.contains(swap)), SWAP_PRIOR));
    }
    double[] fitted = LogisticRegression.fit(columns, flags(examples, isYes));
    Map<Signal, Double> ofSignals = new EnumMap<>(Signal.class);
    Map<String, Double> ofSwaps = new TreeMap<>();
    signals.forEach(signal -> ofSignals.put(signal, fitted[signals.indexOf(signal)]));
    swaps.forEach(swap -> ofSwaps.put(swap, fitted[signals.size() + swaps.indexOf(swap)]));
    return new Regression(ofSignals, ofSwaps, earlier.threshold());
  }

  private static double[] flags(List<Example> examples, Predicate<Example> test) {
    return examples.stream().mapToDouble(example -> test.test(example) ? 1 : 0).toArray();
  }

  private static <T> List<T> only(List<T> items, Predicate<T> test) {
    return items.stream().filter(test).toList();
  }
}
