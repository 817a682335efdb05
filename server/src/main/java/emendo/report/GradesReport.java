package emendo.report;

import emendo.review.Grade;
import emendo.review.Mark;
import emendo.review.RevisionFindings;
import emendo.review.Score;
import emendo.text.Internal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** A mark book for a spreadsheet: one row for each student and assignment. */
@Internal
public final class GradesReport {
  private static final List<String> FIRST = List.of("student", "assignment", "status", "marks");
  private static final List<String> LAST =
      List.of(
          "comment",
          "words",
          "errors",
          "errors per 100 words",
          "share mended",
          "points",
          "points unsure",
          "points possible",
          "file",
          "improvements");

  private GradesReport() {}

  public static String write(Report report) {
    List<GradeRow> rows = GradeRow.all(report);
    Stream<String> criteria =
        rows.stream()
            .flatMap(row -> row.essay().stream())
            .flatMap(essay -> essay.grades().stream())
            .map(GradesReport::columnOf)
            .distinct();
    return Spreadsheet.write(
        Stream.of(FIRST.stream(), criteria, LAST.stream()).flatMap(Function.identity()).toList(),
        rows.stream().map(GradesReport::cells).toList());
  }

  private static Map<String, String> cells(GradeRow row) {
    Map<String, String> cells = new HashMap<>();
    cells.put("student", row.identity().student());
    cells.put("assignment", row.identity().assignment());
    cells.put("status", row.status());
    cells.put("file", row.path());
    row.essay().ifPresent(essay -> addEssay(essay, Objects.requireNonNull(row.work()), cells));
    row.answer()
        .ifPresent(
            answer -> {
              Score score = answer.score();
              cells.put("points", String.valueOf(score.covered()));
              cells.put("points unsure", String.valueOf(score.unsure()));
              cells.put("points possible", String.valueOf(score.total()));
            });
    return cells;
  }

  private static void addEssay(RevisionFindings essay, WorkCopies work, Map<String, String> cells) {
    long errors = essay.marks().stream().filter(Mark::isError).count();
    cells.put("marks", Grade.inShort(essay.grades()));
    essay.grades().forEach(grade -> cells.put(columnOf(grade), grade.value()));
    cells.put("comment", essay.comment());
    cells.put("words", String.valueOf(essay.words()));
    cells.put("errors", String.valueOf(errors));
    cells.put(
        "improvements", String.valueOf(essay.marks().stream().filter(Mark::isImprovement).count()));
    cells.put(
        "errors per 100 words", Numbers.oneDecimal(100.0 * errors / Math.max(1, essay.words())));
    if (work.latest().partner().isSealed()
        && work.latest().findings() instanceof RevisionFindings back) {
      back.marks().stream()
          .filter(Mark::asksForChange)
          .mapToInt(mark -> mark.status() == Mark.Status.DONE ? 1 : 0)
          .average()
          .ifPresent(share -> cells.put("share mended", Numbers.percent(share)));
    }
  }

  private static String columnOf(Grade grade) {
    String code = grade.criterion().code();
    return FIRST.contains(code) || LAST.contains(code) ? code + " (mark)" : code;
  }
}
