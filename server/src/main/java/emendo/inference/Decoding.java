package emendo.inference;

/**
 * How text is generated: beam search as {@code transformers} does it with {@code early_stopping}
 * and a length penalty of one. One beam is greedy search.
 *
 * @param noRepeat the length of the token sequences that may not occur twice, or zero
 */
public record Decoding(int beams, int maxTokens, int noRepeat) {
  public Decoding {
    if (beams < 1 || maxTokens < 1 || noRepeat < 0) {
      throw new IllegalArgumentException("Decoding needs a beam and a token.");
    }
  }

  public static Decoding greedy(int maxTokens) {
    return new Decoding(1, maxTokens, 0);
  }
}
