package emendo.correction.edit;

import emendo.text.Token;
import java.util.Arrays;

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

  private static final int LETTERS_COMPARED = 30;
  private static final double MOST_RESPELT = 0.45;

  public static Likeness of(Token one, Token other) {
    if (one.word().equalsIgnoreCase(other.word())) {
      return one.word().equals(other.word()) ? SAME : CASE;
    }
    if (one.lemma().equals(other.lemma())) {
      return INFLECTION;
    }
    if (Math.max(one.word().length(), other.word().length()) > 2
        && difference(one.word(), other.word()) <= MOST_RESPELT) {
      return SPELLING;
    }
    return WordClass.of(one) == WordClass.of(other) ? WORD_CLASS : NONE;
  }

  /** Whether the two are forms of one word. */
  public boolean isSameWord() {
    return compareTo(SPELLING) <= 0;
  }

  /** The spelling distance as a share of the longer word, from 0 to 1. */
  public static double difference(String one, String other) {
    int longer = Math.min(LETTERS_COMPARED, Math.max(one.length(), other.length()));
    return (double) distance(one, other) / Math.max(1, longer);
  }

  /** The Levenshtein distance between the first letters of two words, whatever their case. */
  public static int distance(String one, String other) {
    int[] row = new int[Math.min(other.length(), LETTERS_COMPARED) + 1];
    Arrays.setAll(row, column -> column);
    for (int i = 0; i < Math.min(one.length(), LETTERS_COMPARED); i++) {
      char letter = Character.toLowerCase(one.charAt(i));
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (letter == Character.toLowerCase(other.charAt(j - 1)) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[row.length - 1];
  }
}
