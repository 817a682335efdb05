package emendo.report.page;

import emendo.report.Names;
import emendo.report.ReviewedPair;
import emendo.report.Text;
import emendo.review.AnswerFindings.Task;
import emendo.review.LikeAnswers;
import emendo.review.PointResult;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One question: how the class did on each of its points, and the answers with like ones together.
 *
 * @param marking how a closed item was marked; empty for an open question
 */
record QuestionTable(
    String number, String heading, String marking, List<PointRow> points, List<AnswerRow> rows) {

  /** One student's answer. */
  record Answer(String student, String text, Task task) {
    static Answer of(ReviewedPair pair, Task task) {
      return new Answer(
          Names.student(pair.identity().student()),
          task.skipped() ? "" : words(pair.subject().prose(), task.answer()),
          task);
    }

    Optional<PointResult> at(Span point) {
      return task.points().stream().filter(each -> each.span().equals(point)).findFirst();
    }
  }

  /** A point is worth teaching again when half the class or more surely lack it. */
  record PointRow(String letter, String text, String share, boolean teachAgain) {}

  /** Students who wrote the same. {@code newVerdict} parts them from a row that fared otherwise. */
  record AnswerRow(String text, String students, List<Cell> cells, boolean newVerdict) {}

  /** What an answer does with a point, and whether the tutor said so. */
  record Cell(Sign sign, boolean overruled) {}

  /** A verdict as a sign and in words. */
  enum Sign {
    COVERED("✓", "covered"),
    MISSING("–", "missing"),
    CONTRADICTED("✗", "contradicted"),
    UNSURE("?", "unsure"),
    MISSPELT("sp", "misspelt"),
    SKIPPED("∅", "skipped");

    final String symbol;
    final String word;

    Sign(String symbol, String word) {
      this.symbol = symbol;
      this.word = word;
    }
  }

  static String heading(Task task) {
    return (task.number().isEmpty() ? "" : task.number() + ". ") + task.prompt();
  }

  /** A sealed reference has no text, so its points have only their letters. */
  static QuestionTable of(Text reference, List<Answer> answers) {
    List<Span> spans =
        answers.stream()
            .flatMap(answer -> answer.task.points().stream())
            .map(PointResult::span)
            .distinct()
            .sorted()
            .toList();
    List<PointRow> points = new ArrayList<>();
    for (Span span : spans) {
      points.add(
          pointRow(
              spans.size() == 1 ? "" : letter(points.size()),
              reference.isSealed() ? "(sealed)" : words(reference.prose(), span),
              answers.stream().map(answer -> cell(answer, span).sign).toList()));
    }
    List<AnswerRow> rows = new ArrayList<>();
    List<Sign> above = List.of();
    for (List<Answer> same :
        LikeAnswers.group(answers, Answer::text, answer -> answer.task.points())) {
      List<Cell> cells =
          spans.stream()
              .map(
                  span ->
                      new Cell(
                          cell(same.get(0), span).sign,
                          same.stream().allMatch(each -> cell(each, span).overruled)))
              .toList();
      List<Sign> signs = cells.stream().map(Cell::sign).toList();
      rows.add(
          new AnswerRow(
              same.get(0).text,
              same.stream().map(Answer::student).collect(Collectors.joining(", ")),
              cells,
              !signs.equals(above)));
      above = signs;
    }
    Task first = answers.get(0).task;
    return new QuestionTable(first.number(), heading(first), first.kind().label(), points, rows);
  }

  private static PointRow pointRow(String letter, String text, List<Sign> signs) {
    int covered = Collections.frequency(signs, Sign.COVERED);
    int unsure = Collections.frequency(signs, Sign.UNSURE);
    return new PointRow(
        letter,
        text,
        covered + " of " + signs.size() + (unsure == 0 ? "" : ", " + unsure + " unsure"),
        2 * (covered + unsure) <= signs.size());
  }

  private static Cell cell(Answer answer, Span span) {
    return answer
        .at(span)
        .filter(point -> !answer.task.skipped())
        .map(
            point ->
                new Cell(
                    point.misspelt() ? Sign.MISSPELT : Sign.valueOf(point.status().name()),
                    point.overruled()))
        .orElse(new Cell(Sign.SKIPPED, false));
  }

  /** Questions have numbers, so points have letters: a to z, then aa. */
  private static String letter(int index) {
    return (index < 26 ? "" : letter(index / 26 - 1)) + Character.toString('a' + index % 26);
  }

  private static String words(Prose prose, Span source) {
    return ProseSpans.of(prose, source).of(prose.text()).strip();
  }
}
