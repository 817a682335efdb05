package emendo.cli;

import emendo.correction.merge.Method;
import emendo.training.Trainer.Recipe;
import emendo.training.Trainer.Types;
import picocli.CommandLine.Option;

/** How {@code train} and {@code eval} train a model. */
final class RecipeOptions {

  @Option(
      names = "--merger",
      paramLabel = "full|paper|adjacent",
      description = {
        "full (the default): all features.",
        "paper: those of Xue and Hwa's Table 1.",
        "adjacent: their baseline, which merges all edits that touch."
      })
  private Method method = Method.FULL;

  @Option(
      names = "--types",
      paramLabel = "corpus|rules",
      description = {
        "corpus (the default): learn the corpus's own labels.",
        "rules: keep the built-in Cambridge codes."
      })
  private Types types = Types.CORPUS;

  Recipe recipe() {
    return new Recipe(method, types);
  }
}
