package emendo.suggestion;

/**
 * Some words with their neighbours, named so that it is the same wherever they stand.
 *
 * @param before in lower case; {@code ^} is a sentence's start, and {@code ~} stands before a lemma
 * @param words empty for a place between two
 * @param after in lower case; {@code $} is a sentence's end
 */
record PhraseInContext(String before, String words, String after) {
  /** How many words on each side belong to a context. */
  enum Reach {
    NONE(0, 0),
    LEFT(1, 0),
    LEFT_LEMMA(1, 0),
    RIGHT(0, 1),
    BOTH(1, 1),
    FAR_LEFT(2, 0),
    FAR_RIGHT(0, 2);

    private final int left;
    private final int right;

    Reach(int left, int right) {
      this.left = left;
      this.right = right;
    }
  }

  static PhraseInContext of(PlainSentence sentence, int from, int to, Reach reach) {
    return new PhraseInContext(
        reach == Reach.LEFT_LEMMA
            ? "~" + WordFacts.lemma(sentence.word(from - 1))
            : neighbours(sentence, from - reach.left, from),
        wordsOf(sentence, from, to),
        neighbours(sentence, to, to + reach.right));
  }

  static String wordsOf(PlainSentence sentence, int from, int to) {
    String words = sentence.span(from, to).of(sentence.text());
    return from == 0 ? WordFacts.uncapitalised(words) : words;
  }

  private static String neighbours(PlainSentence sentence, int from, int to) {
    if (to - from > 1) {
      return neighbours(sentence, from, from + 1) + " " + neighbours(sentence, from + 1, to);
    }
    boolean outside = sentence.word(from).isEmpty();
    return from == to ? "" : !outside ? WordFacts.lower(sentence.word(from)) : from < 0 ? "^" : "$";
  }
}
