package emendo.text;

import edu.stanford.nlp.ling.TaggedWord;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import edu.stanford.nlp.tagger.maxent.TestSentence;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * CoreNLP's search for a sentence's tags, over the likely tags alone. Its cost is the product of
 * the choices for three words in a row, and a misspelt word has dozens; a quick pass from left to
 * right rules out nearly all of them.
 */
final class PrunedTagging extends TestSentence {
  /** How far below the best log-probability a tag stays in the search. */
  private static final double MARGIN = 5;

  private static final int MOST_WORDS = 100_000;
  private static final int MOST_CONTEXTS = 2_000;

  /** All that the model sees of a word in lower case. A draft and its revision share most. */
  private record Context(int farTag, int nearTag, String before, String word, String after) {}

  /** The tags kept for a word, and their places among all that CoreNLP allows it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loop.
  private record Choices(int[] tags, int[] places) {}

  private Choices[] choices = new Choices[0];
  private List<String> words = List.of();
  private int wordsTagged;
  private final Map<Context, double[]> scored = new HashMap<>();

  PrunedTagging(MaxentTagger tagger) {
    super(tagger);
  }

  List<TaggedWord> tag(List<String> sentence) {
    words = sentence;
    if (scored.size() > MOST_CONTEXTS) {
      scored.clear();
    }
    choices = new Choices[0];
    wordsTagged += words.size();
    return tagSentence(words.stream().map(TaggedWord::new).toList(), false);
  }

  /** CoreNLP keeps each word's own scores, which pays across sentences but grows without end. */
  boolean isFull() {
    return wordsTagged > MOST_WORDS;
  }

  @Override
  public int[] getPossibleValues(int position) {
    if (choices.length == 0) {
      prune();
    }
    return choices[position].tags;
  }

  @Override
  public double[] scoresOf(int[] tags, int position) {
    int[] places = choices[position].places;
    double[] kept = new double[places.length];
    if (isOpen(position)) {
      double[] all = allScores(tags, position);
      Arrays.setAll(kept, index -> all[places[index]]);
    }
    return kept;
  }

  private double[] allScores(int[] tags, int position) {
    int index = position - leftWindow();
    String word = word(index);
    // After a capital, the model looks further on for the end of a company's name.
    if (word.isEmpty() || Character.isUpperCase(word.charAt(0))) {
      return super.scoresOf(tags, position);
    }
    Context context =
        new Context(tags[position - 2], tags[position - 1], word(index - 1), word, word(index + 1));
    return scored.computeIfAbsent(context, unused -> super.scoresOf(tags, position));
  }

  private String word(int index) {
    return index < 0 || index >= words.size() ? "" : words.get(index);
  }

  /** Whether a word's score can tell between any choices, its own or those before it. */
  private boolean isOpen(int position) {
    for (int at = position - leftWindow(); at <= position; at++) {
      if (choices[at].tags.length > 1) {
        return true;
      }
    }
    return false;
  }

  private void prune() {
    choices = new Choices[leftWindow() + length() + rightWindow()];
    int[] greedy = new int[choices.length];
    for (int position = 0; position < choices.length; position++) {
      int[] tags = super.getPossibleValues(position).clone();
      greedy[position] = tags[0];
      double[] scores = tags.length == 1 ? new double[1] : allScores(greedy, position);
      int best = 0;
      for (int i = 1; i < scores.length; i++) {
        best = scores[i] > scores[best] ? i : best;
      }
      greedy[position] = tags[best];
      int[] places = new int[tags.length];
      int count = 0;
      for (int i = 0; i < scores.length; i++) {
        if (scores[i] >= scores[best] - MARGIN) {
          tags[count] = tags[i];
          places[count++] = i;
        }
      }
      choices[position] = new Choices(Arrays.copyOf(tags, count), Arrays.copyOf(places, count));
    }
  }
}
