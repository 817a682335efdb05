package emendo.suggestion;

import emendo.text.Dictionary;
import emendo.text.Internal;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.languagetool.JLanguageTool;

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
    if (!PlainSentence.isWord(word)) {
      return BOTH;
    }
    if (!Dictionary.isWord(word)) {
      return BritishWords.ALL.contains(WordFacts.lower(word)) ? BRITISH : BOTH;
    }
    boolean british = Dictionary.isBritish(word);
    return british == Dictionary.isAmerican(word) ? BOTH : british ? BRITISH : AMERICAN;
  }

  /** The British dictionary lacks some of these, such as "enquire". */
  private static final class BritishWords {
    static final Set<String> ALL =
        JLanguageTool.getDataBroker().getFromResourceDirAsLines("/en/en-US-GB.txt").stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.substring(line.indexOf(';') + 1))
            .collect(Collectors.toSet());
  }
}
