package emendo.report;

import emendo.review.Grade;
import emendo.review.Score;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.FileName;
import emendo.workspace.Submitter;
import emendo.workspace.school.Table;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fills in the grading worksheet of a Moodle assignment. Moodle reads it again by its headings,
 * which it translates, so they stay as they are and the columns are known by their order.
 */
@Internal
public final class GradingWorksheet {
  private static final Pattern PARTICIPANT = Pattern.compile("(\\D+)(\\d+)");
  private static final Pattern OVERALL = Pattern.compile("(?i)overall|total|grade");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}(?:[.,]\\d{1,6})?");

  private final Path file;
  private final Table table;
  private final int maximum;
  private final int modified;

  public GradingWorksheet(Path file, Consumer<String> remarks) {
    this.file = file;
    table = Table.read(file, null, remarks);
    // "Last modified (grade)" has only feedback after it, and the maximum or the scale before it.
    modified =
        lastColumn(
            table.header().size(), column -> table.header().get(column).matches("(?s).*[(（].*"));
    maximum = lastColumn(modified, this::isMaximumOrScale);
    if (maximum < 2 || participants().noneMatch(row -> true)) {
      throw new BadInputException(
          file
              + " is not the grading worksheet of a Moodle assignment that takes a grade. In the assignment, choose \"Download grading worksheet\".");
    }
  }

  /** A grade or a comment that the sheet holds already stays, and {@code remarks} hears of it. */
  public String fill(Report report, Consumer<String> remarks) {
    List<GradeRow> marked =
        GradeRow.all(report).stream().filter(row -> row.work() != null).toList();
    List<GradeRow> found = new ArrayList<>();
    List<List<String>> rows = new ArrayList<>(List.of(table.header()));
    for (List<String> cells : participants().toList()) {
      List<String> row = new ArrayList<>(inert(cells));
      marked.stream()
          .filter(work -> belongs(work, cells))
          .findFirst()
          .ifPresent(
              work -> {
                found.add(work);
                fillRow(
                    row,
                    work,
                    marked,
                    text -> remarks.accept(work.identity().student() + ": " + text));
              });
      rows.add(row);
    }
    if (found.isEmpty()) {
      throw new BadInputException(
          "None of the marked work came from the Moodle assignment of "
              + file
              + ". Import that assignment's download, and mark it first.");
    }
    Set<String> assignments = new HashSet<>();
    found.forEach(work -> assignments.add(work.identity().assignment()));
    marked.stream()
        .filter(work -> assignments.contains(work.identity().assignment()) && !found.contains(work))
        .forEach(
            work -> remarks.accept(work.path() + " has no row in " + file.getFileName() + "."));
    return Spreadsheet.csv(rows);
  }

  private void fillRow(
      List<String> row, GradeRow work, List<GradeRow> all, Consumer<String> remarks) {
    String scale = row.get(maximum).strip();
    String grade =
        work.answer()
            .map(answer -> gradeOf(answer.score(), scale, remarks))
            .orElseGet(() -> gradeOf(work, all, scale, remarks));
    String comment =
        work.essay()
            .map(essay -> (Grade.inFull(essay.grades()) + "\n" + essay.comment()).strip())
            .orElseGet(() -> work.answer().orElseThrow().score().text());
    put(row, maximum - 1, grade, remarks);
    if (modified + 1 < row.size()) {
      put(row, modified + 1, html(comment), remarks);
    } else if (!comment.isEmpty()) {
      remarks.accept(
          "The sheet has no column for your comment. Switch on \"Feedback comments\" in Moodle.");
    }
  }

  private void put(List<String> row, int column, String value, Consumer<String> remarks) {
    String before = row.get(column).strip();
    boolean same =
        before.equals(value)
            || (isNumber(before) && isNumber(value) && number(before) == number(value));
    if (before.isEmpty()) {
      row.set(column, value);
    } else if (!value.isEmpty() && !same) {
      remarks.accept(
          "\"%s\" is filled in already, and was kept. Empty that cell to replace it."
              .formatted(table.header().get(column)));
    }
  }

  /**
   * The tutor's marks as a share of the best, on Moodle's scale. One without a scale is as it is.
   */
  private static String gradeOf(
      GradeRow work, List<GradeRow> all, String scale, Consumer<String> remarks) {
    List<Grade> given = work.essay().orElseThrow().grades();
    List<Grade> overall =
        given.stream()
            .filter(grade -> OVERALL.matcher(grade.criterion().title()).matches())
            .toList();
    List<Grade> grades = overall.size() == 1 ? overall : given;
    boolean complete =
        overall.size() == 1
            || all.stream()
                .filter(other -> other.identity().assignment().equals(work.identity().assignment()))
                .flatMap(other -> other.essay().stream())
                .allMatch(other -> other.grades().size() <= grades.size());
    if (grades.isEmpty() || !complete) {
      if (!complete) {
        remarks.accept("There is no grade, because a mark is missing.");
      }
      return "";
    }
    String first = grades.get(0).value();
    if (isNumber(scale)
        && grades.stream()
            .allMatch(grade -> isNumber(grade.value()) && grade.criterion().max() != null)) {
      return scaled(
          grades.stream().mapToDouble(grade -> number(grade.value())).sum(),
          grades.stream().mapToInt(grade -> Objects.requireNonNull(grade.criterion().max())).sum(),
          scale);
    }
    if (grades.size() == 1
        && isNumber(scale)
        && isNumber(first)
        && number(first) <= number(scale)) {
      return scaled(number(first), number(scale), scale);
    }
    if (grades.size() == 1
        && !isNumber(scale)
        && scale.lines().anyMatch(step -> step.strip().equals(first))) {
      return scale.lines().filter(step -> step.strip().equals(first)).findFirst().orElseThrow();
    }
    remarks.accept(
        "There is no grade, because \""
            + Grade.inShort(grades)
            + "\" does not fit the sheet's scale.");
    return "";
  }

  private static String gradeOf(Score score, String scale, Consumer<String> remarks) {
    if (score.unsure() > 0) {
      remarks.accept(
          "There is no grade, because Emendo is unsure of "
              + Numbers.count(score.unsure(), "point")
              + ".");
      return "";
    }
    return isNumber(scale) && score.total() > 0
        ? scaled(score.covered(), score.total(), scale)
        : "";
  }

  private static String scaled(double got, double possible, String scale) {
    String grade =
        BigDecimal.valueOf(got * number(scale) / Math.max(possible, Double.MIN_VALUE))
            .setScale(2, RoundingMode.HALF_UP)
            .toPlainString();
    return scale.contains(",") ? grade.replace('.', ',') : grade;
  }

  /** The name must fit too, because the number of a group's work is the group's. */
  private static boolean belongs(GradeRow work, List<String> row) {
    Matcher participant = PARTICIPANT.matcher(row.get(0).strip());
    return participant.matches()
        && Submitter.of(Path.of(work.path()))
            .filter(sender -> sender.account().equals(participant.group(2)))
            .map(sender -> letters(sender.name()))
            .filter(
                name ->
                    Stream.of(participant.group(1), row.get(1))
                        .map(GradingWorksheet::letters)
                        .anyMatch(listed -> !listed.isEmpty() && name.contains(listed)))
            .isPresent();
  }

  /**
   * The students' online text is in the sheet too. What Moodle reads again stays exactly as it was.
   */
  private List<String> inert(List<String> row) {
    return IntStream.range(0, row.size())
        .mapToObj(
            i ->
                i == 0
                        || i == maximum
                        || i == maximum - 1
                        || i >= modified
                        || row.get(i).equals("-")
                    ? Inert.withoutControls(row.get(i))
                    : Spreadsheet.cell(row.get(i)))
        .toList();
  }

  private Stream<List<String>> participants() {
    return table.rows().stream().filter(row -> PARTICIPANT.matcher(row.get(0).strip()).matches());
  }

  private boolean isMaximumOrScale(int column) {
    List<String> values = participants().map(row -> row.get(column).strip()).distinct().toList();
    return values.size() == 1
        && (isNumber(values.get(0))
            || (values.get(0).contains("\n") && !values.get(0).contains("<")));
  }

  private static int lastColumn(int end, IntPredicate wanted) {
    return IntStream.range(0, end).filter(wanted).max().orElse(-1);
  }

  /** Moodle keeps a comment as HTML. */
  private static String html(String comment) {
    return comment
        .lines()
        .filter(line -> !line.isBlank())
        .map(
            line ->
                Inert.line(line).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))
        .map(line -> Spreadsheet.cell("<p>" + line + "</p>"))
        .collect(Collectors.joining());
  }

  private static String letters(String name) {
    return FileName.fold(name).replaceAll("\\P{L}", "");
  }

  private static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  private static double number(String text) {
    return Double.parseDouble(text.replace(',', '.'));
  }
}
