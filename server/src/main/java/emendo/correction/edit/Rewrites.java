package emendo.correction.edit;

import emendo.text.Token;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells a sentence that says something anew from one whose mistakes were mended. */
public final class Rewrites {
  private static final int FEWEST_NEW_WORDS = 7;
  private static final double LEAST_NEW_SHARE = 0.45;

  private Rewrites() {}

  /** Counts the words of meaning, on both sides, that have no form on the other side. */
  public static boolean isRewritten(SentencePair pair) {
    int foreign = foreign(pair.draft(), pair.revised()) + foreign(pair.revised(), pair.draft());
    return foreign >= FEWEST_NEW_WORDS
        && foreign >= LEAST_NEW_SHARE * (content(pair.draft()) + content(pair.revised()));
  }

  private static int foreign(List<Token> words, List<Token> otherSide) {
    Set<String> lemmas = otherSide.stream().map(Token::lemma).collect(Collectors.toSet());
    int count = 0;
    for (Token word : words) {
      if (WordClass.of(word).isContent()
          && !lemmas.contains(word.lemma())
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
