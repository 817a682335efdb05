package emendo.question.words;

import emendo.text.Dictionary;
import emendo.text.Token;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads a student's misspelt words as the words of the exercise that they were meant for. */
public final class Spelling {
  private static final int SHORTEST_WORD = 4;
  private static final int LONG_WORD = 7;

  private final Set<String> words = new TreeSet<>();

  public Spelling(List<Token> exercise) {
    exercise.forEach(token -> words.add(Words.lower(token)));
  }

  /** The sentence with its tokens mended. Its text and spans stay as they were written. */
  public Sentence mend(Sentence sentence) {
    return new Sentence(
        sentence.span(), sentence.text(), sentence.tokens().stream().map(this::mend).toList());
  }

  private Token mend(Token token) {
    String typed = Words.lower(token);
    if (typed.length() < SHORTEST_WORD
        || !typed.matches("[a-z]+")
        || words.contains(typed)
        || Dictionary.isWord(typed)) {
      return token;
    }
    for (int slips = 1; slips <= (typed.length() < LONG_WORD ? 1 : 2); slips++) {
      for (String word : words) {
        if (word.charAt(0) == typed.charAt(0) && isWithin(typed, 0, word, 0, slips)) {
          return new Token(token.span(), word, token.tag(), word);
        }
      }
    }
    return token;
  }

  /** A slip is a letter left out, added, changed, or swapped with the next. */
  private static boolean isWithin(String a, int fromA, String b, int fromB, int slips) {
    int i = fromA;
    int j = fromB;
    while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
      i++;
      j++;
    }
    if (i == a.length() || j == b.length()) {
      return a.length() - i + b.length() - j <= slips;
    }
    boolean swapped =
        a.startsWith("" + b.charAt(j), i + 1) && b.startsWith("" + a.charAt(i), j + 1);
    return slips > 0
        && (isWithin(a, i + 1, b, j, slips - 1)
            || isWithin(a, i, b, j + 1, slips - 1)
            || isWithin(a, i + 1, b, j + 1, slips - 1)
            || (swapped && isWithin(a, i + 2, b, j + 2, slips - 1)));
  }
}
