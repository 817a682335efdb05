package emendo.suggestion;

import emendo.text.Dictionary;
import emendo.text.Internal;
import java.util.Collections;
import java.util.List;

/** Which spelling is right. */
@Internal
public enum Variety {
  BOTH,
  BRITISH,
  AMERICAN;

  /** The variety that a misspelt word is mended in: the text's own, where both pass. */
  Variety preferredIn(List<PlainSentence> sentences) {
    if (this != BOTH) {
      return this;
    }
    List<Variety> used =
        sentences.stream().flatMap(each -> each.words().stream()).map(Variety::of).toList();
    return Collections.frequency(used, AMERICAN) > Collections.frequency(used, BRITISH)
        ? AMERICAN
        : BRITISH;
  }

  /** Whether the word is spelt as only the other variety spells it. */
  boolean rejects(String word) {
    return this != BOTH && of(word) != BOTH && of(word) != this;
  }

  static Variety of(String word) {
    if (!PlainSentence.isWord(word) || !Dictionary.isWord(word)) {
      return BOTH;
    }
    boolean british = Dictionary.isBritish(word);
    return british == Dictionary.isAmerican(word) ? BOTH : british ? BRITISH : AMERICAN;
  }
}
