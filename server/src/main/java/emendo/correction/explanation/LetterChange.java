package emendo.correction.explanation;

import emendo.text.Spelling;

/** Two spellings of a word, as the letters that they share and those in between. */
record LetterChange(String head, String extra, String missing, String tail) {

  static LetterChange of(String old, String right) {
    int head = Spelling.commonPrefix(old, right);
    int tail =
        Spelling.commonPrefix(reversed(old.substring(head)), reversed(right.substring(head)));
    return new LetterChange(
        right.substring(0, head),
        old.substring(head, old.length() - tail),
        right.substring(head, right.length() - tail),
        right.substring(right.length() - tail));
  }

  boolean isSwap() {
    return extra.length() == 2 && extra.equals(reversed(missing));
  }

  /** As patterns read it. */
  String marked() {
    return head + "<" + extra + ":" + missing + ">" + tail;
  }

  private static String reversed(String letters) {
    return new StringBuilder(letters).reverse().toString();
  }
}
