package emendo.review.closed;

/** One right answer to a closed item. */
interface Key {
  Kind kind();

  RuleVerdict mark(String answer);
}
