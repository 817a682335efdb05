package emendo.question.model;

import emendo.text.Cancellation;

/** Tells how near two texts are in meaning. */
public interface Likeness {
  /** One for the same meaning, and about zero for unrelated texts. */
  double between(String first, String second, Cancellation cancellation);
}
