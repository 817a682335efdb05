package emendo.cli;

import emendo.correction.merge.Method;
import emendo.text.BadInputException;
import emendo.training.Trainer.Recipe;
import emendo.training.Trainer.Types;
import picocli.CommandLine.Option;

/** How {@code train} and {@code eval} train a model. */
final class RecipeOptions {
  private static final int MOST_MADE_UP = 20;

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

  @Option(
      names = "--made-up",
      paramLabel = "N",
      description =
          "Also train the merger on each revised text N times, with made-up errors that are"
              + " marked in the Cambridge way. Default: 0.")
  private int madeUp;

  Recipe recipe() {
    if (madeUp < 0 || madeUp > MOST_MADE_UP) {
      throw new BadInputException("--made-up takes a number from 0 to " + MOST_MADE_UP + ".");
    }
    return new Recipe(method, types, madeUp);
  }
}
