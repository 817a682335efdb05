package emendo.question.coverage;

import emendo.question.words.Nouns;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;
import java.util.Optional;

/**
 * Words of the answer that stand against a word of the reference.
 *
 * @param denial one text negates what the other asserts
 */
public record Clash(Token expected, Span said, boolean denial) {
  /** An opposite, another colour or number, or a denial. "Not closed" agrees with "open". */
  static Optional<Clash> find(List<Token> sentence, Vocabulary reference, List<Token> answer) {
    Vocabulary said = new Vocabulary(answer);
    boolean opposed = false;
    for (int i = 0; i < sentence.size(); i++) {
      Token word = sentence.get(i);
      if (!Words.isContent(word) || said.has(word)) {
        continue;
      }
      Vocabulary alone = new Vocabulary(List.of(word));
      for (int j = 0; j < answer.size(); j++) {
        Token own = answer.get(j);
        if (Words.isContent(own)
            && !reference.has(own)
            && areRivals(sentence, i, alone, answer, j)) {
          opposed = true;
          if (negation(sentence, i).isPresent() == negation(answer, j).isPresent()) {
            return Optional.of(new Clash(word, withNegation(answer, j), false));
          }
        }
      }
    }
    return opposed ? Optional.empty() : denial(sentence, answer);
  }

  /** One text has no negation at all, and the other negates a word that they share. */
  private static Optional<Clash> denial(List<Token> sentence, List<Token> answer) {
    if (sentence.stream().anyMatch(Words::isNegation)
        == answer.stream().anyMatch(Words::isNegation)) {
      return Optional.empty();
    }
    for (int i = 0; i < sentence.size(); i++) {
      Vocabulary alone = new Vocabulary(List.of(sentence.get(i)));
      for (int j = 0; j < answer.size(); j++) {
        if (alone.has(answer.get(j)) && (isDenied(sentence, i) || isDenied(answer, j))) {
          return Optional.of(new Clash(sentence.get(i), withNegation(answer, j), true));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean areRivals(
      List<Token> sentence, int i, Vocabulary alone, List<Token> answer, int j) {
    Token word = sentence.get(i);
    Token own = answer.get(j);
    boolean bothDescribe =
        i + 1 < sentence.size()
            && j + 1 < answer.size()
            && Words.isNoun(sentence.get(i + 1))
            && Words.isNoun(answer.get(j + 1));
    if (!bothDescribe) {
      return alone.opposes(own);
    }
    boolean sameThing = new Vocabulary(sentence.subList(i + 1, i + 2)).expresses(answer.get(j + 1));
    return sameThing
        && (alone.opposes(own)
            || (Nouns.isColour(word) && Nouns.isColour(own))
            || (Words.hasTag(word, "CD") && Words.hasTag(own, "CD")));
  }

  /** Whether the word is the first content word under a negation, and the text has it just once. */
  private static boolean isDenied(List<Token> tokens, int word) {
    Token token = tokens.get(word);
    return negation(tokens, word)
            .filter(start -> Words.content(tokens.subList(start, word)).size() <= 1)
            .isPresent()
        && tokens.stream().filter(other -> other.lemma().equals(token.lemma())).count() == 1;
  }

  private static Span withNegation(List<Token> tokens, int word) {
    return Words.span(tokens.subList(negation(tokens, word).orElse(word), word + 1));
  }

  /** Where the negation of a word stands. It reaches to the end of its clause. */
  private static Optional<Integer> negation(List<Token> tokens, int word) {
    for (int i = word - 1; i >= 0; i--) {
      Token token = tokens.get(i);
      if (Words.isNegation(token)) {
        return Optional.of(i);
      }
      if (Words.lower(token).matches("[.,;:]|and|but|so|because|if|when|which|that")) {
        break;
      }
    }
    return Optional.empty();
  }
}
