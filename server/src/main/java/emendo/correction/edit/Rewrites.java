package emendo.correction.edit;

import emendo.correction.align.Region;
import emendo.text.Token;
import java.util.List;

/** Tells a sentence that says something anew from one whose mistakes were mended. */
public final class Rewrites {
  private static final int FEWEST_NEW_WORDS = 7;
  private static final double LEAST_NEW_SHARE = 0.45;

  private Rewrites() {}

  /** Counts the words of meaning, on both sides, that have no form on the other side. */
  public static boolean isRewritten(SentencePair pair, List<Region> edits) {
    int foreign = 0;
    for (Region edit : edits) {
      foreign += foreign(pair.removed(edit), pair.revised());
      foreign += foreign(pair.added(edit), pair.draft());
    }
    return foreign >= FEWEST_NEW_WORDS
        && foreign >= LEAST_NEW_SHARE * (content(pair.draft()) + content(pair.revised()));
  }

  private static int foreign(List<Token> words, List<Token> otherSide) {
    int count = 0;
    for (Token word : words) {
      if (WordClass.of(word).isContent()
          && otherSide.stream().noneMatch(other -> Likeness.of(word, other).isSameWord())) {
        count++;
      }
    }
    return count;
  }

  private static long content(List<Token> sentence) {
    return sentence.stream().filter(token -> WordClass.of(token).isContent()).count();
  }
}
