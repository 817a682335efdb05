package emendo.question.model;

import emendo.text.Internal;

/**
 * The models of the pipeline.
 *
 * @param checker answers from the reference, in Step 1
 * @param answerer answers from the student's text, in Step 2
 */
public record Toolkit(
    Generator generator,
    Answerer checker,
    Answerer answerer,
    Entailer entailer,
    Encoder encoder,
    @Internal Judge judge,
    @Internal Writer writer) {

  @Internal
  public Toolkit {}

  /** Judges and writes with these models, none of which was trained for it. */
  public Toolkit(
      Generator generator,
      Answerer checker,
      Answerer answerer,
      Entailer entailer,
      Encoder encoder) {
    this(
        generator,
        checker,
        answerer,
        entailer,
        encoder,
        new EntailmentJudge(entailer),
        new PromptedWriter(generator));
  }

  @Internal
  public Toolkit with(Judge judge, Writer writer) {
    return new Toolkit(generator, checker, answerer, entailer, encoder, judge, writer);
  }
}
