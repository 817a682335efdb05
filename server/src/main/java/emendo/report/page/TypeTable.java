package emendo.report.page;

import emendo.report.Excerpt;
import emendo.report.Names;
import emendo.report.Numbers;
import emendo.review.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Error rates by type, with examples of the commonest and each student's share of them. */
record TypeTable(
    List<Row> rows,
    boolean hasRarer,
    List<Row> rarer,
    List<Common> commonest,
    List<StudentRow> students) {
  private static final int ROWS = 12;
  private static final int COMMONEST = 6;
  private static final int EXAMPLES = 3;
  private static final int REACH = 30;

  /** One type across the class. */
  record Row(ErrorType type, long students, Bar rate) {}

  /** A type that is worth a lesson. */
  record Common(ErrorType type, String spread, List<Example> examples) {}

  /** One mistake, and how often the class made the very same one. */
  record Example(Excerpt context, boolean hasFix, String fix, String student, String repeats) {
    String replacement() {
      return fix.strip();
    }

    String spaceBefore() {
      return fix.stripLeading().equals(fix) ? "" : " ";
    }

    String spaceAfter() {
      return fix.stripTrailing().equals(fix) ? "" : " ";
    }
  }

  /** A student's rate for each of the commonest types. */
  record StudentRow(String name, List<Bar> rates) {}

  private record Made(CountedEssay essay, Mark mark) {
    String change() {
      return (mark.original().strip()
              + "\n"
              + Objects.requireNonNullElse(mark.replacement(), "").strip())
          .toLowerCase(Locale.ROOT);
    }
  }

  static TypeTable of(List<CountedEssay> essays) {
    List<ErrorType> types = ErrorType.tally(CountedEssay.errorsIn(essays));
    Map<String, List<Made>> byCode =
        essays.stream()
            .flatMap(essay -> essay.errors().stream().map(mark -> new Made(essay, mark)))
            .collect(Collectors.groupingBy(made -> made.mark.code()));
    List<Row> rows = new ArrayList<>();
    List<Common> commonest = new ArrayList<>();
    for (ErrorType type : types) {
      List<Made> made = byCode.getOrDefault(type.code(), List.of());
      long students = made.stream().map(each -> each.essay.student()).distinct().count();
      rows.add(
          new Row(
              type,
              students,
              Bar.of(
                  Numbers.oneDecimal(CountedEssay.rate(type.count(), essays)),
                  type.count(),
                  types.get(0).count())));
      if (commonest.size() < COMMONEST) {
        commonest.add(
            new Common(
                type,
                Numbers.count(type.count(), "error") + " by " + Numbers.count(students, "student"),
                examples(made)));
      }
    }
    int shown = rows.size() <= ROWS + 2 ? rows.size() : ROWS;
    return new TypeTable(
        rows.subList(0, shown),
        shown < rows.size(),
        rows.subList(shown, rows.size()),
        commonest,
        byStudent(essays, commonest.stream().map(Common::type).toList()));
  }

  /** The most repeated mistakes, from as many different students as there are. */
  private static List<Example> examples(List<Made> made) {
    List<List<Made>> groups =
        new ArrayList<>(
            made.stream()
                .collect(
                    Collectors.groupingBy(Made::change, LinkedHashMap::new, Collectors.toList()))
                .values());
    List<Example> examples = new ArrayList<>();
    Comparator<Made> newStudentFirst =
        Comparator.comparing(
            each ->
                examples.stream().anyMatch(shown -> shown.student.equals(each.essay.student())));
    while (examples.size() < EXAMPLES && !groups.isEmpty()) {
      List<Made> group =
          groups.stream()
              .min(
                  Comparator.comparingInt((List<Made> same) -> -same.size())
                      .thenComparing(same -> same.get(0), newStudentFirst))
              .orElseThrow();
      groups.remove(group);
      examples.add(example(group.stream().min(newStudentFirst).orElseThrow(), group.size()));
    }
    return examples;
  }

  private static Example example(Made made, int times) {
    String marked = made.essay.findings().marked();
    String replacement = made.mark.replacement();
    return new Example(
        Excerpt.of(marked, made.mark.origin(), REACH),
        replacement != null,
        Objects.requireNonNullElse(replacement, ""),
        made.essay.student(),
        times == 1 || replacement == null ? "" : times + " times in the class");
  }

  private static List<StudentRow> byStudent(List<CountedEssay> essays, List<ErrorType> types) {
    Map<String, List<Double>> rates = new TreeMap<>(Names.ORDER);
    essays.stream()
        .collect(Collectors.groupingBy(CountedEssay::student))
        .forEach(
            (student, own) ->
                rates.put(
                    student,
                    types.stream()
                        .map(
                            type ->
                                CountedEssay.rate(
                                    CountedEssay.errorsIn(own).stream()
                                        .filter(mark -> mark.code().equals(type.code()))
                                        .count(),
                                    own))
                        .toList()));
    double longest = rates.values().stream().flatMap(List::stream).max(Double::compare).orElse(0.0);
    return rates.entrySet().stream()
        .map(
            student ->
                new StudentRow(
                    student.getKey(),
                    student.getValue().stream()
                        .map(rate -> Bar.of(Numbers.oneDecimal(rate), rate, longest))
                        .toList()))
        .toList();
  }
}
