package emendo.question.model;

import emendo.text.Cancellation;

/** Turns a text into a vector of length one, so that a dot product tells how alike two are. */
public interface Encoder {
  /** Empty for a text that the model cannot take in. */
  double[] encode(String text, Cancellation cancellation);
}
