package emendo.correction.edit;

import emendo.correction.align.Region;
import emendo.text.Token;
import java.util.List;
import java.util.Locale;

/**
 * Tells a sentence that says something anew from one whose mistakes were mended, by its words of
 * meaning: mending keeps them, in some form, and keeps their order.
 */
public final class Rewrites {
  /** Mending may change this many words, counting both sides, and this share of all on top. */
  private static final double FREE_WORDS = 4.5;

  private static final double FREE_SHARE = 0.27;

  /** With fewer changed on one side, a clause was only put in or taken out. */
  private static final int FEWEST_ON_EACH_SIDE = 3;

  /** Where no word of meaning stays, fewer than this may be two words that were badly chosen. */
  private static final int FEWEST_IN_A_NEW_SENTENCE = 5;

  private static final int SHORTEST_RECAST = 5;

  private Rewrites() {}

  /**
   * Whether one correction takes in all but a word of the sentence, and does more than reorder it.
   */
  public static boolean recastsAll(SentencePair pair, Region correction) {
    List<Token> old = words(pair.removed(correction));
    List<Token> fresh = words(pair.added(correction));
    return Math.min(old.size(), fresh.size()) >= SHORTEST_RECAST
        && old.size() + 1 >= words(pair.draft()).size()
        && !sorted(old).equals(sorted(fresh));
  }

  private static List<String> sorted(List<Token> words) {
    return words.stream().map(word -> word.word().toLowerCase(Locale.ROOT)).sorted().toList();
  }

  public static boolean isRewritten(SentencePair pair) {
    Region changed = pair.withoutCommonEdges(pair.whole());
    List<Token> old = content(pair.removed(changed));
    List<Token> fresh = content(pair.added(changed));
    int fewer = Math.min(old.size(), fresh.size());
    if (fewer < 2) {
      return false;
    }
    int all = content(pair.draft()).size() + content(pair.revised()).size();
    int kept = keptInOrder(old, fresh);
    int lost = old.size() + fresh.size() - 2 * kept;
    if (lost == all
        && (all >= FEWEST_IN_A_NEW_SENTENCE
            || keptInOrder(words(pair.draft()), words(pair.revised())) == 0)) {
      return true;
    }
    return fewer - kept >= FEWEST_ON_EACH_SIDE && lost >= FREE_WORDS + FREE_SHARE * all;
  }

  private static int keptInOrder(List<Token> old, List<Token> fresh) {
    int[] best = new int[fresh.size() + 1];
    for (Token word : old) {
      int diagonal = 0;
      for (int j = 1; j < best.length; j++) {
        int above = best[j];
        best[j] = Math.max(above, best[j - 1]);
        if (best[j] == diagonal && Likeness.of(word, fresh.get(j - 1)).isSameWord()) {
          best[j]++;
        }
        diagonal = above;
      }
    }
    return best[fresh.size()];
  }

  private static List<Token> content(List<Token> tokens) {
    return tokens.stream().filter(token -> WordClass.of(token).isContent()).toList();
  }

  private static List<Token> words(List<Token> tokens) {
    return tokens.stream().filter(token -> WordClass.of(token) != WordClass.PUNCTUATION).toList();
  }
}
