package emendo.cli;

import emendo.correction.CorrectionModel;
import emendo.io.SafeFiles;
import emendo.suggestion.MarkedDraft;
import emendo.suggestion.Precedents;
import emendo.suggestion.PrecedentsFile;
import emendo.text.Edit;
import emendo.training.Trainer;
import emendo.training.Trainer.Recipe;
import emendo.training.corpus.Corpus;
import emendo.training.corpus.MarkedText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code emendo train}. */
@Command(name = "train", description = "Train a merger and a type selector on marked corrections.")
final class TrainCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private RecipeOptions recipeOptions;

  @Option(
      names = "--corpus",
      arity = "1..*",
      required = true,
      paramLabel = "FILE",
      description = "BEA JSON, M2 or TETRA XML files, or folders of them.")
  private List<Path> corpora = List.of();

  @Option(
      names = "--output",
      required = true,
      paramLabel = "DIR",
      description = "The model's folder. A model that is already there is replaced.")
  private Path output = Path.of("");

  @Override
  public Integer call() throws IOException {
    Recipe recipe = recipeOptions.recipe();
    List<Corpus> read = corpora.stream().map(Corpus::read).toList();
    SafeFiles.checkWritable(output.resolve(CorrectionModel.FILE_NAME));
    CorrectionModel model;
    try (ProgressBar progress = new ProgressBar()) {
      model = new Trainer(recipe, progress).train(read);
    }
    PrecedentsFile.write(Precedents.learn(draftsIn(read)), output);
    model.save(output);
    int labels = model.types().labels().size();
    spec.commandLine()
        .getOut()
        .printf(
            "Trained on %s.%nWrote %s, which gives %s. Use it with --model %s%n",
            String.join("; ", model.sources()),
            output.resolve(CorrectionModel.FILE_NAME),
            labels == 0 ? "Cambridge codes" : "the corpus's own labels (" + labels + ")",
            output);
    return ExitStatus.OK;
  }

  private static List<MarkedDraft> draftsIn(List<Corpus> corpora) {
    return corpora.stream()
        .flatMap(corpus -> corpus.texts().stream())
        .map(text -> new MarkedDraft("", text.draft(), editsIn(text), true))
        .toList();
  }

  private static List<Edit> editsIn(MarkedText text) {
    return text.marks().stream()
        .map(mark -> new Edit(mark.span(), mark.revisedSpan().of(text.revised())))
        .toList();
  }
}
