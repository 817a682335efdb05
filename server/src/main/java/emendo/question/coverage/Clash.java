package emendo.question.coverage;

import emendo.question.words.Nouns;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Words of the answer that stand against a word of the reference.
 *
 * @param denial one text negates what the other asserts
 */
public record Clash(Token expected, Span said, boolean denial) {
  private static final Pattern YEAR = Pattern.compile("[12]\\d{3}");

  /** An opposite, another colour or number, or a denial. "Not closed" agrees with "open". */
  static Optional<Clash> find(List<Token> sentence, Vocabulary reference, List<Token> answer) {
    if (verdictsDiffer(sentence, answer)) {
      return Optional.of(new Clash(sentence.get(0), answer.get(0).span(), false));
    }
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

  /** "Yes" against "no", or option "A" against option "B". */
  private static boolean verdictsDiffer(List<Token> sentence, List<Token> answer) {
    if (Words.verdictLength(sentence) == 0 || answer.isEmpty()) {
      return false;
    }
    String right = verdict(sentence.get(0));
    String given = verdict(answer.get(0));
    boolean alone =
        answer.size() == 1
            || Words.isVerdict(answer.get(0).word(), answer.get(1).word())
            || !Words.isWord(answer.get(1));
    return alone
        && !given.equals(right)
        && given.matches(right.length() == 1 ? "[a-hj-z]" : "yes|no");
  }

  private static String verdict(Token word) {
    return Words.lower(word)
        .replaceFirst("^(agree|true)$", "yes")
        .replaceFirst("^(disagree|false)$", "no");
  }

  /** One text has no negation at all, and the other negates a word that they share. */
  private static Optional<Clash> denial(List<Token> sentence, List<Token> answer) {
    if (denies(sentence) == denies(answer)) {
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

  private static boolean denies(List<Token> tokens) {
    return IntStream.range(0, tokens.size()).anyMatch(i -> negates(tokens, i));
  }

  /** Neither the "no" of a verdict nor "whether or not" denies the words that follow. */
  private static boolean negates(List<Token> tokens, int i) {
    return Words.isNegation(tokens.get(i))
        && i >= Words.verdictLength(tokens)
        && !(i > 0 && tokens.get(i - 1).word().equals("or") && tokens.get(i).word().equals("not"));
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
    if (YEAR.matcher(word.word()).matches() && YEAR.matcher(own.word()).matches()) {
      return true;
    }
    if (!bothDescribe) {
      // "at four o'clock" and "at five"
      boolean samePlace =
          i > 0
              && j > 0
              && Words.hasTag(sentence.get(i - 1), "IN")
              && sentence.get(i - 1).word().equalsIgnoreCase(answer.get(j - 1).word());
      return alone.opposes(own)
          || (samePlace && Words.hasTag(word, "CD") && Words.hasTag(own, "CD"));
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
      if (negates(tokens, i)) {
        return Optional.of(i);
      }
      if (Words.lower(token).matches("[.,;:-]|and|but|so|because|if|when|which|that")) {
        break;
      }
    }
    return Optional.empty();
  }
}
