package emendo.question.ask;

import emendo.question.Exercise;
import emendo.question.gap.ReferenceGap;
import emendo.question.gap.Wording;
import emendo.question.model.Toolkit;
import emendo.question.verdict.RelevantSentences;
import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Help that stops short of the answer: a sentence to finish, and where to read again. */
final class Hints {
  private final Exercise exercise;
  private final Checker checker;
  private final Toolkit models;
  private final Cancellation cancellation;

  Hints(Exercise exercise, Checker checker, Toolkit models, Cancellation cancellation) {
    this.exercise = exercise;
    this.checker = checker;
    this.models = models;
    this.cancellation = cancellation;
  }

  /** One for each gap and its question; empty where there is no help to give. */
  List<String> of(List<ReferenceGap> gaps, List<String> questions) {
    List<String> answers =
        gaps.stream().map(gap -> gap.verdict().window().answer().text()).toList();
    List<String> beginnings = models.writer().begin(questions, answers, cancellation);
    List<List<Sentence>> paragraphs = exercise.passage().stream().map(Sentences::of).toList();
    List<String> hints = new ArrayList<>();
    for (int i = 0; i < gaps.size(); i++) {
      List<String> parts = new ArrayList<>();
      if (isSafe(beginnings.get(i), questions.get(i), gaps.get(i))) {
        parts.add(Wording.of("hint.finish", beginnings.get(i)));
      }
      paragraph(gaps.get(i), paragraphs)
          .ifPresent(number -> parts.add(Wording.of("hint.paragraph", number)));
      hints.add(String.join(" ", parts));
    }
    return hints;
  }

  /**
   * The writer saw no reference, but it may guess a word of it or repeat a wrong one. A question
   * with a blank is a sentence to finish already.
   */
  private boolean isSafe(String beginning, String question, ReferenceGap gap) {
    Vocabulary asked = new Vocabulary(Sentences.tokens(question));
    Vocabulary wrong = checker.wrongWords(gap);
    return !beginning.isBlank()
        && !question.contains("…")
        && !beginning.matches(".*[.?!]")
        && checker.told(beginning).stream().allMatch(asked::has)
        && Words.content(Sentences.tokens(beginning)).stream()
            .filter(wrong::has)
            .allMatch(asked::has);
  }

  /** The number, from one, of the paragraph with the sentence nearest to the gap's point. */
  private Optional<Integer> paragraph(ReferenceGap gap, List<List<Sentence>> paragraphs) {
    List<Sentence> point = Sentences.of(gap.verdict().point().span().of(exercise.reference()));
    List<Sentence> all = paragraphs.stream().flatMap(List::stream).toList();
    if (paragraphs.size() < 2 || point.isEmpty() || all.isEmpty()) {
      return Optional.empty();
    }
    Sentence nearest =
        RelevantSentences.ranked(point.get(0), all, models.encoder(), cancellation).get(0);
    return IntStream.range(0, paragraphs.size())
        .filter(i -> paragraphs.get(i).contains(nearest))
        .mapToObj(i -> i + 1)
        .findFirst();
  }
}
