package emendo.correction.edit;

import emendo.text.Spelling;
import emendo.text.Token;

/** How one word is related to another, closest first. */
public enum Likeness {
  SAME,
  /** london -> London */
  CASE,
  /** go -> went */
  INFLECTION,
  /** libary -> library, beautiful -> beautifully */
  SPELLING,
  /** did -> made */
  WORD_CLASS,
  NONE;

  private static final double MOST_RESPELT = 0.45;

  public static Likeness of(Token one, Token other) {
    if (one.word().equalsIgnoreCase(other.word())) {
      return one.word().equals(other.word()) ? SAME : CASE;
    }
    if (one.lemma().equals(other.lemma())) {
      return INFLECTION;
    }
    if (Math.max(one.word().length(), other.word().length()) > 2
        && Spelling.difference(one.word(), other.word()) <= MOST_RESPELT) {
      return SPELLING;
    }
    return WordClass.of(one) == WordClass.of(other) ? WORD_CLASS : NONE;
  }

  /** Whether the two are forms of one word. */
  public boolean isSameWord() {
    return compareTo(SPELLING) <= 0;
  }
}
