package emendo.question.words;

import emendo.text.Dictionary;
import emendo.text.Spelling;
import emendo.text.Token;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads a student's misspelt words as the words of the exercise that they were meant for. */
public final class Respeller {
  private static final int SHORTEST_WORD = 4;
  private static final int LONG_WORD = 7;

  private final Set<String> words = new TreeSet<>();

  public Respeller(List<Token> exercise) {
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
        if (word.charAt(0) == typed.charAt(0) && Spelling.distance(typed, word) <= slips) {
          return new Token(token.span(), word, token.tag(), word);
        }
      }
    }
    return token;
  }
}
