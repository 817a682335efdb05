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
  private static final int REACH_OF_NEGATION = 4;

  /** The first opposite, other colour, other number or denial that is not itself denied. */
  static Optional<Clash> find(List<Token> sentence, Vocabulary reference, List<Token> answer) {
    Vocabulary said = new Vocabulary(answer);
    for (int i = 0; i < sentence.size(); i++) {
      Token word = sentence.get(i);
      if (!Words.isContent(word)) {
        continue;
      }
      boolean negated = negation(sentence, i) >= 0;
      Vocabulary alone = new Vocabulary(List.of(word));
      Optional<Clash> denial = Optional.empty();
      boolean agrees = false;
      for (int j = 0; j < answer.size(); j++) {
        Token own = answer.get(j);
        int negation = negation(answer, j);
        boolean samePolarity = negated == (negation >= 0);
        Span span = negation < 0 ? own.span() : own.span().union(answer.get(negation).span());
        if (alone.has(own)) {
          agrees |= samePolarity;
          denial = denial.or(() -> Optional.of(new Clash(word, span, true)));
        } else if (samePolarity
            && !said.has(word)
            && !reference.has(own)
            && Words.isContent(own)
            && (alone.opposes(own) || areRivals(sentence, i, answer, j))) {
          return Optional.of(new Clash(word, span, false));
        }
      }
      if (!agrees && denial.isPresent()) {
        return denial;
      }
    }
    return Optional.empty();
  }

  /** Two colours or two numbers of the same thing. */
  private static boolean areRivals(List<Token> sentence, int i, List<Token> answer, int j) {
    Token word = sentence.get(i);
    Token own = answer.get(j);
    boolean sameThing =
        i + 1 < sentence.size()
            && j + 1 < answer.size()
            && new Vocabulary(sentence.subList(i + 1, i + 2)).expresses(answer.get(j + 1));
    return sameThing
        && ((Nouns.isColour(word) && Nouns.isColour(own))
            || (Words.hasTag(word, "CD") && Words.hasTag(own, "CD")));
  }

  /** Where the negation of a word stands, with no other content word between them; or -1. */
  private static int negation(List<Token> tokens, int word) {
    for (int i = word - 1; i >= Math.max(0, word - REACH_OF_NEGATION); i--) {
      Token token = tokens.get(i);
      if (Words.isNegation(token)) {
        return i;
      }
      if (!Words.isWord(token) || (Words.isContent(token) && !token.word().equals("longer"))) {
        break;
      }
    }
    return -1;
  }
}
