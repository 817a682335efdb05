package emendo.text;

import edu.stanford.nlp.ling.TaggedWord;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import edu.stanford.nlp.tagger.maxent.TestSentence;
import java.util.Arrays;
import java.util.List;

/**
 * CoreNLP's search for a sentence's tags, over the likely tags alone. Its cost is the product of
 * the choices for three words in a row, and a misspelt word has dozens; a quick pass from left to
 * right rules out nearly all of them.
 */
final class PrunedTagging extends TestSentence {
  /** How far below the best log-probability a tag stays in the search. */
  private static final double MARGIN = 5;

  private static final int MOST_WORDS = 100_000;

  /** The tags kept for a word, and their places among all that CoreNLP allows it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loop.
  private record Choices(int[] tags, int[] places) {}

  private Choices[] choices = new Choices[0];
  private int wordsTagged;

  PrunedTagging(MaxentTagger tagger) {
    super(tagger);
  }

  List<TaggedWord> tag(List<String> words) {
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
      double[] all = super.scoresOf(tags, position);
      Arrays.setAll(kept, index -> all[places[index]]);
    }
    return kept;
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
      double[] scores = tags.length == 1 ? new double[1] : super.scoresOf(greedy, position);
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
