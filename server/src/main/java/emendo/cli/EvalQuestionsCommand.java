package emendo.cli;

import emendo.inference.ModelSettings;
import emendo.inference.ModelStore;
import emendo.inference.Models;
import emendo.io.SafeFiles;
import emendo.question.model.NeuralModels;
import emendo.question.model.StepOneCache;
import emendo.question.model.Toolkit;
import emendo.text.BadInputException;
import emendo.training.question.AnswererTrial;
import emendo.training.question.GeneratorTrial;
import emendo.training.question.StepComparison;
import emendo.training.question.WeightFitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code emendo eval questions}. */
@Command(name = "questions", description = "Measure the question pipeline and its models.")
final class EvalQuestionsCommand implements Callable<Integer> {
  private enum Experiment {
    STEPS,
    ANSWERERS,
    GENERATORS,
    FIT
  }

  @Spec private CommandSpec spec;
  @Mixin private ModelOptions modelOptions;

  @Parameters(
      index = "0",
      paramLabel = "EXPERIMENT",
      description = {
        "steps: the paper's three steps, on SNLI as batch requests with a label.",
        "answerers: on a SQuAD 2.0 file.",
        "generators: with each prompt, on QAMR's folder.",
        "fit: the coverage and conflict weights, on graded answers as batch requests."
      })
  private Experiment experiment = Experiment.STEPS;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "DATA",
      description = "The data; only fit takes several files.")
  private List<Path> data = List.of();

  @Option(
      names = "--count",
      paramLabel = "N",
      description =
          "Cases to draw from each file, always the same ones (default: ${DEFAULT-VALUE}).")
  private int count = 100;

  @Option(
      names = "--t5",
      paramLabel = "NAME",
      description = "A further T5 checkpoint to compare as generator or answerer; may repeat.")
  private List<String> t5 = List.of();

  @Option(
      names = "--reader",
      paramLabel = "NAME",
      description = "A further extractive answerer to compare; may repeat.")
  private List<String> readers = List.of();

  @Option(names = "--output", paramLabel = "FILE", description = "Where fit writes the weights.")
  private @Nullable Path output;

  @Override
  public Integer call() throws IOException {
    checkArguments();
    ModelSettings settings = modelOptions.applyTo(ModelSettings.DEFAULT);
    try (ProgressBar progress = new ProgressBar();
        Models models = new Models(settings, progress)) {
      Toolkit toolkit =
          new NeuralModels(models, settings).toolkit(new StepOneCache(ModelStore.cacheFolder()));
      List<String> generators = with(settings.generator(), t5);
      String report =
          switch (experiment) {
            case STEPS -> StepComparison.run(data.get(0), count, toolkit);
            case ANSWERERS ->
                AnswererTrial.run(
                    data.get(0), count, with(settings.answerer(), readers), generators, models);
            case GENERATORS -> GeneratorTrial.run(data.get(0), count, generators, models, settings);
            case FIT -> fit(toolkit);
          };
      spec.commandLine().getOut().print(report);
    }
    return ExitStatus.OK;
  }

  private void checkArguments() {
    if (count < 1) {
      throw new BadInputException("--count must be at least 1.");
    }
    if (experiment != Experiment.FIT && (data.size() > 1 || output != null)) {
      throw new BadInputException("Only fit takes several files or --output.");
    }
    for (Path path : data) {
      if (!Files.exists(path)) {
        throw new BadInputException(path + " does not exist.");
      }
    }
  }

  private String fit(Toolkit toolkit) throws IOException {
    if (output != null) {
      SafeFiles.checkWritable(output);
    }
    WeightFitter.Fit fit = WeightFitter.run(data, count, toolkit);
    if (output != null) {
      SafeFiles.replace(output, fit.weights().toJson());
    }
    return fit.report();
  }

  private static List<String> with(String first, List<String> others) {
    return Stream.concat(Stream.of(first), others.stream()).distinct().toList();
  }
}
