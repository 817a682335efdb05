package emendo.text;

import edu.stanford.nlp.sequences.ExactBestSequenceFinder;
import edu.stanford.nlp.sequences.SequenceModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * CoreNLP's search for a sentence's tags, over the likely tags alone. Its cost is the product of
 * the choices for three words in a row, and a misspelt word has dozens; a quick pass from left to
 * right rules out nearly all of them.
 */
final class PrunedTagging implements SequenceModel {
  /** A tag stays in the search while its odds are this share of the best. */
  private static final double LEAST_SHARE = Math.exp(-5);

  private static final String END_OF_SENTENCE = ".$.";
  private static final int TAGS_BEFORE = 2;

  private final TagModel model;

  /** By position, which counts the tags before the first word too. */
  private final float[][] odds;

  private final int[][] choices;

  private PrunedTagging(TagModel model, List<TagModel.Entry> words) {
    this.model = model;
    odds = new float[TAGS_BEFORE + words.size()][];
    choices = new int[odds.length][];
    int[] greedy = new int[odds.length];
    Arrays.fill(choices, new int[] {TagModel.TAGS});
    Arrays.fill(greedy, TagModel.TAGS);
    for (int position = TAGS_BEFORE; position < odds.length; position++) {
      odds[position] = model.odds(words, position - TAGS_BEFORE);
      choices[position] = words.get(position - TAGS_BEFORE).tags;
      greedy[position] =
          choices[position].length == 1 ? choices[position][0] : prune(greedy, position);
    }
  }

  static List<String> tag(TagModel model, List<String> sentence) {
    List<TagModel.Entry> words = new ArrayList<>(sentence.size() + 1);
    sentence.forEach(word -> words.add(model.entry(word)));
    words.add(model.entry(END_OF_SENTENCE));
    int[] best = new ExactBestSequenceFinder().bestSequence(new PrunedTagging(model, words));
    return Arrays.stream(best, TAGS_BEFORE, best.length - 1).mapToObj(model::name).toList();
  }

  @Override
  public int length() {
    return choices.length - TAGS_BEFORE;
  }

  @Override
  public int leftWindow() {
    return TAGS_BEFORE;
  }

  @Override
  public int rightWindow() {
    return 0;
  }

  @Override
  public int[] getPossibleValues(int position) {
    return choices[position];
  }

  @Override
  public double[] scoresOf(int[] tags, int position) {
    int[] own = choices[position];
    double[] scores = new double[own.length];
    // With no choice in its window, a word's score is the same on every path.
    if (own.length * choices[position - 1].length * choices[position - 2].length > 1) {
      float[] byWords = odds[position];
      float[] byTags = model.oddsAfter(tags[position - 2], tags[position - 1]);
      double total = 0;
      for (int tag = 0; tag < byWords.length; tag++) {
        total += (double) byWords[tag] * byTags[tag];
      }
      for (int i = 0; i < own.length; i++) {
        scores[i] = Math.log(byWords[own[i]] / total * byTags[own[i]]);
      }
    }
    return scores;
  }

  @Override
  public double scoreOf(int[] tags, int position) {
    throw new UnsupportedOperationException("The exact search scores all choices at once.");
  }

  @Override
  public double scoreOf(int[] tags) {
    throw new UnsupportedOperationException("The exact search scores word by word.");
  }

  /** Keeps the likely choices after these tags, and gives the best. */
  private int prune(int[] tags, int position) {
    float[] both = model.oddsAfter(tags[position - 2], tags[position - 1]).clone();
    int best = choices[position][0];
    for (int tag : choices[position]) {
      both[tag] *= odds[position][tag];
      best = both[tag] > both[best] ? tag : best;
    }
    int[] kept = new int[choices[position].length];
    int count = 0;
    for (int tag : choices[position]) {
      if (both[tag] >= both[best] * LEAST_SHARE) {
        kept[count++] = tag;
      }
    }
    choices[position] = Arrays.copyOf(kept, count);
    return best;
  }
}
