package emendo.question.ask;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import emendo.question.coverage.Clash;
import emendo.question.coverage.Standing;
import emendo.question.coverage.Submission;
import emendo.question.gap.Fact;
import emendo.question.gap.SpanPicker;
import emendo.question.syntax.Nominal;
import emendo.question.syntax.Syntax;
import emendo.question.words.CommonGround;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the facts of a sentence whose words the answer lacks, and weighs them. No model runs. */
final class GapFinder {
  private static final Cache<List<Token>, Syntax> PARSES =
      Caffeine.newBuilder().maximumSize(500).executor(Runnable::run).build();

  private static final int LONGEST_SHORT_ANSWER = 10;
  private static final double LONG_ANSWER = 0.7;
  private static final double PARTLY_SAID = 1.2;
  private static final double VAGUELY_SAID = 0.4;
  private static final double NO_NEW_WORD = 2;
  private static final double CLASHING = -2;

  private GapFinder() {}

  static List<Fact> facts(Sentence sentence, List<Sentence> reference, CommonGround ground) {
    Optional<Nominal> earlier = Optional.empty();
    int first = reference.indexOf(sentence);
    while (first > 0 && opensWithPronoun(reference.get(first))) {
      first--;
    }
    if (!reference.get(first).equals(sentence)) {
      earlier =
          syntax(reference.get(first)).clauses().stream()
              .limit(1)
              .flatMap(clause -> Stream.ofNullable(clause.subject()))
              .filter(subject -> !subject.isPronoun())
              .findFirst();
    }
    return SpanPicker.pick(syntax(sentence), ground, earlier);
  }

  /** The "it" of "it is hard to say" stands for nothing. */
  private static boolean opensWithPronoun(Sentence sentence) {
    return sentence.text().matches("(?i)(he|she|they|it(?! is| was)) .*");
  }

  private static Syntax syntax(Sentence sentence) {
    return PARSES.get(sentence.tokens(), tokens -> Syntax.of(sentence));
  }

  /**
   * {@code base} is what the sentence costs beside the others; a clash draws the question to it.
   */
  static List<Gap> find(
      Standing standing, Submission submission, Optional<Clash> clash, double base) {
    CommonGround ground = submission.ground();
    List<Gap> gaps = new ArrayList<>();
    for (Fact fact : facts(standing.sentence(), submission.reference(), ground)) {
      List<Token> keys = fact.keys().stream().filter(submission::isRequired).toList();
      List<Token> wanted = keys.stream().filter(key -> !ground.isKnown(key)).toList();
      List<Token> expected = standing.sentence().within(fact.span());
      double cost = base + fact.cost() + (expected.size() > LONGEST_SHORT_ANSWER ? LONG_ANSWER : 0);
      if (keys.isEmpty()) {
        continue;
      }
      if (clash.isPresent() && settles(fact, expected, clash.get())) {
        gaps.add(new Gap(standing, fact, List.of(clash.get().expected()), cost + CLASHING));
      } else if (!wanted.isEmpty()) {
        double share =
            Words.content(expected).stream().filter(word -> !ground.isKnown(word)).count()
                / Math.max(1.0, standing.missing().size());
        cost += PARTLY_SAID * (1 - wanted.size() / (double) keys.size()) - Math.min(1, share) * 0.6;
        gaps.add(
            new Gap(
                standing,
                fact,
                wanted,
                cost + (wanted.stream().allMatch(ground::canName) ? VAGUELY_SAID : 0)));
      } else if (standing.missing().isEmpty()) {
        // The prompt may offer the very words to choose from, or the answer may misuse them.
        List<Token> unsaid = keys.stream().filter(key -> !ground.isSaid(key)).toList();
        if (!unsaid.isEmpty() || fact.topic() == Fact.Topic.STATEMENT) {
          gaps.add(new Gap(standing, fact, unsaid, cost + NO_NEW_WORD));
        }
      }
    }
    if (gaps.isEmpty()) {
      // The answer falls short, yet no single fact shows how.
      Fact whole =
          new Fact(
              Fact.Topic.DETAIL, standing.sentence().span(), standing.words(), List.of(), "", 0);
      gaps.add(new Gap(standing, whole, standing.missing(), base + 2 * NO_NEW_WORD));
    }
    return gaps;
  }

  /** Whether the right answer to a question on this fact would end the clash. */
  private static boolean settles(Fact fact, List<Token> expected, Clash clash) {
    boolean key =
        fact.keys().stream().anyMatch(word -> word.span().equals(clash.expected().span()));
    return key
        && (!clash.denial()
            || expected.stream().anyMatch(word -> Words.isVerb(word) || Words.isNegation(word)));
  }
}
