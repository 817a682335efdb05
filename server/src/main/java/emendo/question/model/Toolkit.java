package emendo.question.model;

/**
 * The models of the pipeline.
 *
 * @param checker answers from the reference, in Step 1
 * @param answerer answers from the student's text, in Step 2
 */
public record Toolkit(
    Generator generator, Answerer checker, Answerer answerer, Entailer entailer, Encoder encoder) {}
