package emendo.correction.grammar;

/** How alike two spellings are. */
public final class Spelling {
  private static final int LONGEST_WORD = 40;

  private Spelling() {}

  /**
   * The letters to add, drop, replace or swap with a neighbour to turn one word into the other.
   * Strings too long to be words count as wholly different.
   */
  public static int distance(String a, String b) {
    if (Math.max(a.length(), b.length()) > LONGEST_WORD) {
      return Math.max(a.length(), b.length());
    }
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }

  /** From 0 for nothing in common to 1 for the same spelling. */
  public static double similarity(String a, String b) {
    return 1 - (double) distance(a, b) / Math.max(1, Math.max(a.length(), b.length()));
  }

  public static int commonPrefix(String a, String b) {
    int length = 0;
    while (length < Math.min(a.length(), b.length()) && a.charAt(length) == b.charAt(length)) {
      length++;
    }
    return length;
  }
}
