package emendo.suggestion;

/**
 * Other words for some of a sentence's. It leaves out the words that stay, so two sources that mean
 * the same make equal changes.
 *
 * @param to exclusive; the same as {@code from} where words are only added
 */
record WordChange(int from, int to, String replacement) {
  boolean isInsertion() {
    return from == to;
  }

  boolean isDeletion() {
    return replacement.isEmpty();
  }

  /** How many words lie between the two; negative if they share one, or a place between two. */
  int distanceTo(WordChange other) {
    return from == other.from ? -1 : Math.max(other.from - to, from - other.to);
  }
}
