package emendo.text;

import java.util.Arrays;

/** How alike two spellings are. Case is ignored, and so is all but the start of an endless word. */
public final class Spelling {
  private static final int LETTERS_COMPARED = 30;

  private Spelling() {}

  /** The letters to add, drop, replace or swap with a neighbour to turn one word into the other. */
  public static int distance(String one, String other) {
    char[] a = letters(one);
    char[] b = letters(other);
    int[] earlier = new int[b.length + 1];
    int[] last = new int[b.length + 1];
    int[] row = new int[b.length + 1];
    Arrays.setAll(row, column -> column);
    for (int i = 1; i <= a.length; i++) {
      int[] spare = earlier;
      earlier = last;
      last = row;
      row = spare;
      row[0] = i;
      for (int j = 1; j <= b.length; j++) {
        int replaced = last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
        row[j] = Math.min(replaced, Math.min(last[j], row[j - 1]) + 1);
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
          row[j] = Math.min(row[j], earlier[j - 2] + 1);
        }
      }
    }
    return row[b.length];
  }

  /** The distance as a share of the longer word: 0 for one spelling, 1 for nothing in common. */
  public static double difference(String one, String other) {
    int longer = Math.min(LETTERS_COMPARED, Math.max(one.length(), other.length()));
    return (double) distance(one, other) / Math.max(1, longer);
  }

  /** How many letters the two start with in common. */
  public static int commonPrefix(String one, String other) {
    int length = 0;
    while (length < Math.min(one.length(), other.length())
        && Character.toLowerCase(one.charAt(length))
            == Character.toLowerCase(other.charAt(length))) {
      length++;
    }
    return length;
  }

  private static char[] letters(String word) {
    char[] letters = new char[Math.min(word.length(), LETTERS_COMPARED)];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = Character.toLowerCase(word.charAt(i));
    }
    return letters;
  }
}
