package emendo.question.coverage;

import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Token;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Names what an answer may have put in the place of the words that it lacks. */
final class Swaps {
  private Swaps() {}

  /** "connect > gap", or "connect > not gap" where just one of the texts has a negation. */
  static Set<String> find(List<Token> sentence, Vocabulary reference, List<Token> answer) {
    Vocabulary said = new Vocabulary(answer);
    String joint = denies(sentence) == denies(answer) ? " > " : " > not ";
    List<Token> own = words(answer).stream().filter(word -> !reference.expresses(word)).toList();
    Set<String> swaps = new TreeSet<>();
    for (Token lacking : words(sentence)) {
      if (!said.has(lacking)) {
        own.forEach(word -> swaps.add(lacking.lemma() + joint + word.lemma()));
      }
    }
    return swaps;
  }

  private static List<Token> words(List<Token> tokens) {
    return Words.content(tokens).stream().filter(word -> !Words.isLabel(word)).toList();
  }

  private static boolean denies(List<Token> tokens) {
    return tokens.stream().anyMatch(Words::isNegation);
  }
}
