package emendo.cli;

import emendo.correction.CorrectionModel;
import emendo.text.BadInputException;
import emendo.training.Experiments;
import emendo.training.Matching;
import emendo.training.Trainer;
import emendo.training.Trainer.Recipe;
import emendo.training.corpus.Corpus;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code emendo eval}. */
@Command(
    name = "eval",
    description = "Score a correction model, or reproduce the papers' experiments.",
    subcommands = EvalQuestionsCommand.class)
final class EvalCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private RecipeOptions recipeOptions;

  @Option(
      names = "--corpus",
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "What to test on: BEA JSON, M2 or TETRA XML. Each file or folder is scored apart.")
  private List<Path> corpora = List.of();

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "A trained model. Default: the built-in one.")
  private @Nullable Path model;

  @Option(
      names = "--train",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Train a model on these first.")
  private List<Path> training = List.of();

  @Option(
      names = "--folds",
      arity = "0..1",
      fallbackValue = "10",
      paramLabel = "N",
      description = "Cross-validate within each corpus. Default N: 10.")
  private @Nullable Integer folds;

  @Option(names = "--curve", description = "With --train: the learning curve.")
  private boolean curve;

  @Option(
      names = "--match",
      paramLabel = "effect|span",
      description = {
        "effect (the default): corrections match if they change the same words.",
        "span: only as marked, unchanged words included, as in the paper."
      })
  private Matching matching = Matching.EFFECT;

  @Override
  public Integer call() {
    checkOptions();
    Recipe recipe = recipeOptions.recipe();
    List<Corpus> tests = corpora.stream().map(Corpus::read).toList();
    List<Corpus> taught = training.stream().map(Corpus::read).toList();
    String tables;
    try (ProgressBar progress = new ProgressBar()) {
      Experiments experiments = new Experiments(matching, progress);
      if (curve) {
        tables = experiments.learningCurve(recipe, taught, tests);
      } else if (folds != null) {
        int count = folds;
        tables =
            tests.stream()
                .map(test -> experiments.crossValidate(recipe, test, count))
                .collect(Collectors.joining());
      } else {
        CorrectionModel tested =
            taught.isEmpty() ? stored() : new Trainer(recipe, progress).train(taught);
        tables =
            tests.stream()
                .map(test -> experiments.test(tested, test))
                .collect(Collectors.joining());
      }
    }
    spec.commandLine().getOut().print(tables);
    return ExitStatus.OK;
  }

  private CorrectionModel stored() {
    return model == null ? CorrectionModel.builtIn() : CorrectionModel.load(model);
  }

  private void checkOptions() {
    if (corpora.isEmpty()) {
      throw new BadInputException("Name what to test on with --corpus. See `emendo eval --help`.");
    }
    if (given("--model", "--train", "--folds") > 1) {
      throw new BadInputException("Choose one of --model, --train and --folds.");
    }
    if (curve && training.isEmpty()) {
      throw new BadInputException("--curve needs --train.");
    }
    if (given("--merger", "--types", "--made-up") > 0 && given("--train", "--folds") == 0) {
      throw new BadInputException("--merger, --types and --made-up need --train or --folds.");
    }
  }

  private long given(String... options) {
    return Stream.of(options).filter(spec.commandLine().getParseResult()::hasMatchedOption).count();
  }
}
