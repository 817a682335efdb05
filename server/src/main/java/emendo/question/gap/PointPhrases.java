package emendo.question.gap;

import emendo.question.coverage.Submission;
import emendo.question.model.Judge.WordScore;
import emendo.question.model.Odds;
import emendo.question.words.Nouns;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The runs of a point's words that can be shown alone, as the answer to a question. */
final class PointPhrases {
  private static final int LONGEST = 25;

  private final List<WordScore> point;
  private final List<List<WordScore>> all = new ArrayList<>();

  PointPhrases(List<WordScore> point, Submission submission) {
    this.point = point;
    List<List<Token>> words = point.stream().map(word -> submission.within(word.span())).toList();
    all.add(point);
    for (int first = 0; first < point.size(); first++) {
      for (int end = first + 1; end <= Math.min(point.size(), first + LONGEST); end++) {
        if (end - first < point.size() && readsAlone(words, first, end)) {
          all.add(point.subList(first, end));
        }
      }
    }
  }

  /** Each phrase that has the fault, by how likely it is to have just that. */
  List<List<WordScore>> likeliest(ToDoubleFunction<WordScore> fault) {
    boolean faultless = point.stream().mapToDouble(fault).noneMatch(odds -> odds > 0);
    return all.stream()
        .filter(
            phrase -> faultless || phrase.stream().mapToDouble(fault).anyMatch(odds -> odds > 0))
        .map(phrase -> Map.entry(phrase, -likelihood(phrase, fault)))
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The longest phrase that adds only lacking words to this one. */
  List<WordScore> stretchAround(List<WordScore> phrase) {
    return all.stream()
        .filter(wider -> span(wider).contains(span(phrase)))
        .filter(
            wider -> wider.stream().allMatch(word -> word.lacking() > 0 || phrase.contains(word)))
        .max(Comparator.comparingInt(List::size))
        .orElse(point);
  }

  private static double likelihood(List<WordScore> phrase, ToDoubleFunction<WordScore> fault) {
    double sum = mean(phrase, word -> logChance(fault.applyAsDouble(word)));
    for (int i = 0; i < phrase.size(); i++) {
      sum += logChance((i == 0 ? 1 : -1) * phrase.get(i).opensGap());
      sum += logChance((i == phrase.size() - 1 ? 1 : -1) * phrase.get(i).closesGap());
    }
    return sum + mean(phrase, word -> logChance(word.askedFirst()));
  }

  /** It says something, keeps its negation, and cuts no noun from the words that go with it. */
  private static boolean readsAlone(List<List<Token>> words, int first, int end) {
    List<Token> before = flat(words.subList(0, first));
    List<Token> tokens = flat(words.subList(first, end));
    List<Token> rest = flat(words.subList(end, words.size()));
    return tokens.stream().anyMatch(Words::isContent)
        && !Words.hasTag(tokens.get(0), "CC")
        && (first == 0 || !Words.lower(tokens.get(0)).matches("not|of"))
        && !partsAdjectives(flat(words), before.size())
        && !partsAdjectives(flat(words), before.size() + tokens.size())
        && (before.isEmpty() || !breaksIn(before.get(before.size() - 1), tokens))
        && (rest.isEmpty() || !breaksOff(tokens, rest.get(0)))
        && !followsNegation(before, tokens.get(0));
  }

  /** "Goose" after "a", or "front of a boy" after "in". One word may describe. */
  private static boolean breaksIn(Token previous, List<Token> phrase) {
    Token first = phrase.get(0);
    boolean inNounPhrase =
        Words.isNoun(first)
            || (Words.isAdjective(first) && phrase.stream().anyMatch(Words::isNoun));
    return inNounPhrase
        && adjoin(previous, first)
        && (Words.hasTag(previous, "DT", "PRP$", "POS", "JJ", "NN", "NNP")
            || (Words.hasTag(previous, "IN")
                && phrase.size() > 1
                && Words.lower(phrase.get(1)).equals("of")));
  }

  /** "Away from", "a wooden" before "box", or "the corner" before "shop". One word may describe. */
  private static boolean breaksOff(List<Token> phrase, Token next) {
    Token last = phrase.get(phrase.size() - 1);
    boolean beforeNoun = adjoin(last, next) && Words.isNoun(next);
    return Words.hasTag(last, "IN", "TO", "DT", "CC", "MD", "PRP$", "POS", "WDT", "WP")
        || last.lemma().equals("be")
        || (beforeNoun && Words.isNoun(last))
        || (phrase.size() > 1
            && Words.isAdjective(last)
            && (beforeNoun || Words.hasTag(phrase.get(phrase.size() - 2), "DT")));
  }

  /** "Black" or "red" alone is only half the truth about "black and red flags". */
  private static boolean partsAdjectives(List<Token> words, int cut) {
    return IntStream.of(cut - 1, cut)
        .filter(at -> at > 0 && at + 2 < words.size() && Words.hasTag(words.get(at), "CC"))
        .anyMatch(
            at ->
                describes(words.get(at - 1))
                    && describes(words.get(at + 1))
                    && Words.isNoun(words.get(at + 2)));
  }

  private static boolean describes(Token word) {
    return Words.isAdjective(word) || Nouns.isColour(word);
  }

  private static boolean adjoin(Token one, Token next) {
    return next.span().start() - one.span().end() <= 1;
  }

  /** "No longer [waits for it]" does; "never goes [to the market]" does not. */
  private static boolean followsNegation(List<Token> before, Token first) {
    for (int i = before.size() - 1; i >= 0; i--) {
      Token word = before.get(i);
      if (Words.isNegation(word) || Words.lower(word).matches("nobody|hardly|rarely|seldom")) {
        return true;
      }
      if (Words.isContent(word) && !word.tag().startsWith("RB") && !Words.isVerb(first)) {
        return false;
      }
    }
    return false;
  }

  private static List<Token> flat(List<List<Token>> words) {
    return words.stream().flatMap(List::stream).toList();
  }

  static Span span(List<WordScore> phrase) {
    return phrase.get(0).span().union(phrase.get(phrase.size() - 1).span());
  }

  static double mean(List<WordScore> words, ToDoubleFunction<WordScore> score) {
    return words.stream().mapToDouble(score).average().orElseThrow();
  }

  private static double logChance(double logOdds) {
    return Math.log(Odds.probability(logOdds));
  }
}
