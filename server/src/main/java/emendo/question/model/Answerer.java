package emendo.question.model;

import emendo.text.Cancellation;
import emendo.text.Span;

/** The paper's model A. */
public interface Answerer {
  /** The likeliest answer in a text, and the probability that the text has an answer at all. */
  record Reply(Span span, double confidence) {
    public boolean isAnswer() {
      return confidence > 0.5;
    }
  }

  Reply answer(String question, String text, Cancellation cancellation);
}
