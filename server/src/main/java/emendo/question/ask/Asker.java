package emendo.question.ask;

import emendo.question.Exercise;
import emendo.question.Question;
import emendo.question.coverage.Submission;
import emendo.question.gap.ReferenceGap;
import emendo.question.model.Toolkit;
import emendo.question.verdict.Verdict;
import emendo.question.words.Passage;
import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Chooses the questions for one answer. Its work is bounded by counts, never by time. */
@Internal
public final class Asker {
  /** How many gaps may be tried for a good first question. */
  private static final int TRIES = 2;

  /** The merit that ends the search for a first question. */
  private static final double GOOD = 2.2;

  /** The merit that a later question must have, since it can be done without. */
  private static final double SURE = 2.5;

  private final Exercise exercise;
  private final String answer;
  private final Submission submission;
  private final Steps steps;
  private final Checker checker;
  private final Hints hints;

  public Asker(
      Exercise exercise,
      String answer,
      Submission submission,
      Toolkit models,
      Cancellation cancellation) {
    this.exercise = exercise;
    this.answer = answer;
    this.submission = submission;
    steps = new Steps(submission, models, cancellation);
    checker = new Checker(submission, models, cancellation);
    hints = new Hints(exercise, checker, models, cancellation);
  }

  /** Best first. {@code first} hears of the first one before any hint is written. */
  public List<Question> ask(
      List<ReferenceGap> gaps, List<Verdict> verdicts, int limit, Consumer<Question> first) {
    if (gaps.isEmpty() || limit < 1) {
      return List.of();
    }
    List<Asked> asked = new ArrayList<>(List.of(first(gaps, verdicts)));
    first.accept(question(asked.get(0), ""));
    List<ReferenceGap> others =
        gaps.stream()
            .filter(gap -> !gap.span().overlaps(asked.get(0).gap().span()))
            .limit(limit - 1)
            .toList();
    for (List<Candidate> candidates : steps.run(others)) {
      candidates.stream()
          .filter(each -> each.merit() > SURE && isFresh(each, asked))
          .findFirst()
          .ifPresent(each -> asked.add(new Asked(each.gap(), each.text())));
    }
    List<String> help =
        hints.of(asked.stream().map(Asked::gap).toList(), asked.stream().map(Asked::text).toList());
    return IntStream.range(0, asked.size())
        .mapToObj(i -> question(asked.get(i), help.get(i)))
        .toList();
  }

  /**
   * A conflict is never passed over for a gap that is easier to ask about, nor is the first step
   * for a student who has taken none.
   */
  private Asked first(List<ReferenceGap> gaps, List<Verdict> verdicts) {
    ReferenceGap urgent = gaps.get(0);
    List<ReferenceGap> tries =
        gaps.stream()
            .filter(gap -> gap.isConflict() == urgent.isConflict())
            .limit(urgent.begun() ? TRIES : 1)
            .toList();
    List<Candidate> passed = new ArrayList<>();
    for (ReferenceGap gap : tries) {
      steps.run(List.of(gap)).get(0).stream()
          .filter(each -> gap.equals(urgent) || each.merit() > GOOD)
          .forEach(passed::add);
      if (passed.stream().anyMatch(each -> each.merit() > GOOD)) {
        break;
      }
    }
    Fallback.Offer safe = new Fallback(submission, answer, verdicts).offer(urgent);
    return Steps.ranked(passed).stream()
        .filter(best -> best.merit() > safe.merit())
        .map(best -> new Asked(best.gap(), best.text()))
        .findFirst()
        .orElse(safe.asked());
  }

  /** Whether a question neither repeats an earlier one nor answers it, nor is answered by it. */
  private boolean isFresh(Candidate candidate, List<Asked> earlier) {
    Vocabulary tells = new Vocabulary(candidate.told());
    List<Token> secret = checker.secret(candidate.gap());
    List<Token> words = Words.content(Sentences.tokens(candidate.text()));
    for (Asked other : earlier) {
      List<Token> otherWords = Words.content(Sentences.tokens(other.text()));
      if ((new Vocabulary(otherWords).share(words) == 1
              && new Vocabulary(words).share(otherWords) == 1)
          || checker.secret(other.gap()).stream().anyMatch(tells::has)
          || secret.stream().anyMatch(new Vocabulary(checker.told(other.text()))::has)) {
        return false;
      }
    }
    return true;
  }

  private Question question(Asked asked, String hint) {
    return question(asked.gap(), asked.text(), hint);
  }

  /** Some wording for a gap, placed on the words of the answer that it concerns. */
  public Question question(ReferenceGap gap, String text, String hint) {
    return new Question(
        gap.isConflict() ? Question.Kind.CONFLICT : Question.Kind.MISSING,
        text,
        gap.isConflict() ? gap.wrong().get(0) : concerned(gap),
        gap.span().of(exercise.reference()),
        gap.span(),
        hint);
  }

  /** The sentence that comes nearest to the gap's own, or else the last. */
  private Span concerned(ReferenceGap gap) {
    List<Sentence> said = submission.answer();
    if (said.isEmpty()) {
      return Span.at(0);
    }
    List<Token> topic =
        Sentence.tokensOf(
            submission.reference().stream()
                .filter(each -> each.span().overlaps(gap.span()))
                .toList());
    Sentence nearest = Passage.about(topic, said).nearest();
    boolean bears = nearest.vocabulary().share(Words.content(topic)) > 0;
    return (bears ? nearest : said.get(said.size() - 1)).span();
  }
}
