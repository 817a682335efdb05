package emendo.report.page;

import emendo.report.Names;
import emendo.report.Numbers;
import emendo.workspace.Project.Identity;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Error rates by student: in all, and for each assignment. */
record StudentTable(List<String> assignments, boolean hasTrend, List<Row> rows, Row whole) {

  /** One student, or the class. */
  record Row(
      String name,
      int essays,
      int words,
      int errors,
      int recast,
      int improvements,
      Bar rate,
      String commonest,
      List<Cell> cells,
      Trend trend) {}

  /** A rate, or else the reason that there is none. */
  record Cell(String rate, String absent) {}

  boolean hasImprovements() {
    return whole.improvements > 0;
  }

  boolean hasRecast() {
    return whole.recast > 0;
  }

  static StudentTable of(List<CountedEssay> essays, List<Identity> notMarked) {
    List<String> assignments =
        essays.stream().map(CountedEssay::assignment).distinct().sorted(Names.ORDER).toList();
    List<String> students =
        essays.stream().map(CountedEssay::student).distinct().sorted(Names.ORDER).toList();
    double highest =
        essays.stream().mapToDouble(essay -> CountedEssay.rate(List.of(essay))).max().orElse(0);
    double longest =
        students.stream()
            .mapToDouble(student -> CountedEssay.rate(by(student, essays)))
            .max()
            .orElse(0);
    Scale scale = new Scale(assignments, longest, highest);
    List<Row> rows =
        students.stream()
            .map(
                student ->
                    scale.row(
                        student,
                        by(student, essays),
                        assignment ->
                            notMarked.stream()
                                .anyMatch(
                                    waiting ->
                                        waiting.assignment().equals(assignment)
                                            && Names.student(waiting.student()).equals(student))))
            .toList();
    return new StudentTable(
        assignments.stream().map(Names::assignment).toList(),
        assignments.size() > 1,
        rows,
        scale.row("Class", essays, assignment -> false));
  }

  private static List<CountedEssay> by(String student, List<CountedEssay> essays) {
    return essays.stream().filter(essay -> essay.student().equals(student)).toList();
  }

  /** What all rows share, so that their bars and lines compare. */
  private record Scale(List<String> assignments, double longestBar, double highestPoint) {
    Row row(String name, List<CountedEssay> essays, Predicate<String> isWaiting) {
      List<OptionalDouble> rates =
          assignments.stream().map(assignment -> rateIn(assignment, essays)).toList();
      List<Cell> cells =
          IntStream.range(0, rates.size())
              .mapToObj(
                  i ->
                      rates.get(i).isPresent()
                          ? new Cell(Numbers.oneDecimal(rates.get(i).getAsDouble()), "")
                          : new Cell(
                              "", isWaiting.test(assignments.get(i)) ? "not marked" : "none"))
              .toList();
      String commonest =
          ErrorType.tally(CountedEssay.errorsIn(essays)).stream()
              .limit(2)
              .map(type -> type.title() + "\u00A0(" + type.count() + ")")
              .collect(Collectors.joining(", "));
      double rate = CountedEssay.rate(essays);
      return new Row(
          name,
          essays.size(),
          CountedEssay.wordsIn(essays),
          CountedEssay.errorsIn(essays).size(),
          essays.stream().mapToInt(CountedEssay::recast).sum(),
          essays.stream().mapToInt(CountedEssay::improvements).sum(),
          Bar.of(Numbers.oneDecimal(rate), rate, longestBar),
          commonest,
          cells,
          Trend.of(rates, highestPoint));
    }

    private static OptionalDouble rateIn(String assignment, List<CountedEssay> essays) {
      List<CountedEssay> own =
          essays.stream().filter(essay -> essay.assignment().equals(assignment)).toList();
      return own.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(CountedEssay.rate(own));
    }
  }
}
