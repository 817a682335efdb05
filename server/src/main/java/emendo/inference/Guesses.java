package emendo.inference;

import emendo.inference.torch.Tokenizer;
import emendo.inference.torch.Tokens;
import emendo.text.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The likeliest words for one place in a text. */
@Internal
public final class Guesses {
  private static final double FURTHER_TOKEN = -2.5;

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
      if (!word.isEmpty() && encode(word).id(1) == ids[i]) {
        guesses.add(new Guess(word, probabilities[i]));
      }
    }
    return guesses;
  }

  /**
   * The natural logarithm of the words' probability. Only their first token is guessed, so each
   * further one costs the same. What is not among the guesses gets half the least of them.
   */
  public double likelihoodOf(String words) {
    Tokens tokens = encode(words);
    int at =
        IntStream.range(0, ids.length).filter(i -> ids[i] == tokens.id(1)).findAny().orElse(-1);
    double first = at < 0 ? probabilities[ids.length - 1] / 2 : probabilities[at];
    return Math.log(first + Double.MIN_NORMAL) + FURTHER_TOKEN * (tokens.size() - 3);
  }

  private Tokens encode(String word) {
    boolean spaced = Character.isLetterOrDigit(word.codePointAt(0));
    return tokenizer.encode(spaced ? " " + word : word);
  }
}
