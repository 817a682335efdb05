package emendo.question;

import emendo.inference.ModelSettings;
import emendo.inference.ModelStore;
import emendo.inference.Models;
import emendo.inference.Progress;
import emendo.question.model.NeuralModels;
import emendo.question.model.StepOneCache;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;
import java.util.function.Consumer;

/** Asks about what an answer leaves out or gets wrong. Any thread may use it. */
public final class Questioner implements AutoCloseable {

  private final Models models;
  private final Pipeline pipeline;

  /** Cheap: the models are fetched and loaded when they are first needed. */
  public Questioner(ModelSettings settings, Progress progress) {
    models = new Models(settings, progress);
    StepOneCache cache = new StepOneCache(ModelStore.cacheFolder());
    pipeline = new Pipeline(new NeuralModels(models, settings).toolkit(cache));
  }

  /**
   * Assesses an answer. Texts are plain prose.
   *
   * @param early hears of the verdicts, and then of the first question
   * @throws emendo.text.BadInputException if the reference has no words or a text is too long
   */
  public Assessment assess(
      Exercise exercise,
      String answer,
      Dialogue dialogue,
      Cancellation cancellation,
      Consumer<Assessment> early) {
    return pipeline.assess(exercise, answer, dialogue, cancellation, early);
  }

  /** The question that each point gets from an answer that lacks it, in the points' order. */
  @Internal
  public List<Question> preview(Exercise exercise, Cancellation cancellation) {
    return pipeline.preview(exercise, cancellation);
  }

  /** The spans of the points, which are the same for every answer. */
  @Internal
  public List<Span> points(Exercise exercise, Cancellation cancellation) {
    return pipeline.points(exercise, cancellation);
  }

  /** Frees the models. A later assessment loads them again. */
  @Override
  public void close() {
    models.close();
  }
}
