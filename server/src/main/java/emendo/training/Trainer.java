package emendo.training;

import emendo.correction.CorrectionModel;
import emendo.correction.merge.Method;
import emendo.inference.Progress;
import emendo.training.MergerTrainer.Choice;
import emendo.training.TypeTrainer.Instance;
import emendo.training.corpus.Corpus;
import emendo.training.corpus.MarkedText;
import emendo.training.madeup.MadeUpErrors;
import java.util.ArrayList;
import java.util.List;

/** Trains correction models. The same corpora and recipe always give the same model. */
public final class Trainer {
  /** Where a model's error types come from. */
  public enum Types {
    /** A selector trained on the corpus's own labels; the rules, if it has none. */
    CORPUS,
    /** The rules for Cambridge codes. */
    RULES
  }

  /**
   * How to train.
   *
   * @param madeUp how many times each revised text also teaches the merger, with made-up errors
   */
  public record Recipe(Method method, Types types, int madeUp) {}

  /** What one text teaches. Finding that out is most of the work, so experiments do it once. */
  record Lesson(List<Choice> choices, List<Instance> instances) {}

  private final Recipe recipe;
  private final Progress progress;
  private final MergerTrainer merger;
  private final TypeTrainer types = new TypeTrainer();
  private final MadeUpErrors madeUpErrors = new MadeUpErrors();

  public Trainer(Recipe recipe, Progress progress) {
    this.recipe = recipe;
    this.progress = progress;
    merger = new MergerTrainer(recipe.method);
  }

  public CorrectionModel train(List<Corpus> corpora) {
    List<String> sources = new ArrayList<>(corpora.stream().map(Corpus::describe).toList());
    if (recipe.madeUp > 0) {
      sources.add("their revised texts with made-up errors (--made-up " + recipe.madeUp + ")");
    }
    return train(sources, study(corpora), progress);
  }

  CorrectionModel train(List<String> sources, List<Lesson> lessons, Progress listener) {
    List<Choice> choices = lessons.stream().flatMap(lesson -> lesson.choices.stream()).toList();
    List<Instance> instances =
        lessons.stream().flatMap(lesson -> lesson.instances.stream()).toList();
    return new CorrectionModel(
        sources, merger.train(choices, listener), types.train(instances, listener));
  }

  /** One lesson for each text, in order. */
  List<Lesson> study(List<Corpus> corpora) {
    List<MarkedText> texts = corpora.stream().flatMap(corpus -> corpus.texts().stream()).toList();
    List<Lesson> lessons = new ArrayList<>();
    for (MarkedText text : texts) {
      progress.report("Aligning and tagging", lessons.size(), texts.size());
      lessons.add(study(text));
    }
    return lessons;
  }

  private Lesson study(MarkedText text) {
    List<Example> examples = new ArrayList<>(Example.in(text));
    List<Instance> instances = new ArrayList<>();
    if (recipe.types == Types.CORPUS) {
      examples.forEach(example -> instances.addAll(types.instances(example)));
    }
    for (MarkedText madeUp : madeUpErrors.in(text.revised(), recipe.madeUp)) {
      examples.addAll(Example.in(madeUp));
    }
    List<Choice> choices = new ArrayList<>();
    if (recipe.method != Method.ADJACENT) {
      examples.forEach(example -> choices.addAll(merger.choices(example)));
    }
    return new Lesson(choices, instances);
  }
}
