package emendo.inference;

import emendo.inference.torch.Tokenizer;
import emendo.text.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The likeliest words for one place in a text. */
@Internal
public final class Guesses {
  private final Tokenizer tokenizer;
  private final int[] ids;
  private final double[] probabilities;

  /** A word or a mark, and its probability. */
  public record Guess(String word, double probability) {}

  /** The row has the tokens' numbers, likeliest first, and then their probabilities. */
  Guesses(Tokenizer tokenizer, float[] row, int from, int to) {
    int count = (to - from) / 2;
    this.tokenizer = tokenizer;
    ids = IntStream.range(0, count).map(i -> (int) row[from + i]).toArray();
    probabilities = IntStream.range(0, count).mapToDouble(i -> row[from + count + i]).toArray();
  }

  /** Those above a probability, likeliest first. The ends of words are left out. */
  public List<Guess> above(double least) {
    List<Guess> guesses = new ArrayList<>();
    for (int i = 0; i < ids.length && probabilities[i] > least; i++) {
      String word = tokenizer.decode(List.of(ids[i]));
      if (!word.isEmpty() && firstToken(word) == ids[i]) {
        guesses.add(new Guess(word, probabilities[i]));
      }
    }
    return guesses;
  }

  /** That of the word's first token. What is not among the guesses gets half the least of them. */
  public double probabilityOf(String word) {
    int id = firstToken(word);
    for (int i = 0; i < ids.length; i++) {
      if (ids[i] == id) {
        return probabilities[i];
      }
    }
    return probabilities[ids.length - 1] / 2;
  }

  private int firstToken(String word) {
    boolean spaced = Character.isLetterOrDigit(word.codePointAt(0));
    return tokenizer.encode(spaced ? " " + word : word).id(1);
  }
}
