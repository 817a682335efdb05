package emendo.report.page;

import emendo.question.Assessment.State;
import emendo.report.Names;
import emendo.report.Numbers;
import emendo.report.ReviewedPair;
import emendo.review.AnswerFindings;
import emendo.review.AnswerFindings.Part;
import emendo.review.AnswerFindings.Task;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Which parts of one reference each student covered. */
record CoverageTable(
    String title,
    List<String> students,
    boolean crowded,
    int columns,
    List<Group> groups,
    List<String> coverage,
    String mean) {
  private static final int UPRIGHT_NAMES = 8;
  private static final Pattern LETTER = Pattern.compile("[\\p{L}\\p{N}]");

  /** The parts that answer one question. */
  record Group(String task, List<Row> rows) {}

  /** One part. It is worth teaching again when at most half the class has it. */
  record Row(String part, List<Cell> cells, String share, boolean teachAgain) {}

  /** What one student did with one part, as a sign and in words. */
  enum Cell {
    COVERED("✓", "covered"),
    MISSING("–", "missing"),
    CONTRADICTED("✗", "contradicted"),
    SKIPPED("∅", "not answered");

    final String sign;
    final String words;

    Cell(String sign, String words) {
      this.sign = sign;
      this.words = words;
    }
  }

  /** All the pairs have the same reference. A sealed one has no text, and so gets no rows. */
  static CoverageTable of(List<ReviewedPair> unsorted) {
    List<ReviewedPair> pairs =
        unsorted.stream()
            .sorted(Comparator.comparing(pair -> pair.identity().student(), Names.ORDER))
            .toList();
    List<AnswerFindings> findings =
        pairs.stream().map(pair -> (AnswerFindings) pair.findings()).toList();
    Prose reference = pairs.get(0).partner().prose();
    List<Group> groups = new ArrayList<>();
    for (int i = 0; !pairs.get(0).partner().isSealed() && i < findings.get(0).tasks().size(); i++) {
      int index = i;
      groups.add(group(reference, findings.stream().map(each -> each.tasks().get(index)).toList()));
    }
    return new CoverageTable(
        Names.assignment(pairs.get(0).identity().assignment()),
        pairs.stream().map(pair -> Names.student(pair.identity().student())).toList(),
        pairs.size() > UPRIGHT_NAMES,
        pairs.size() + 2,
        groups,
        findings.stream().map(each -> Numbers.percent(each.coverage())).toList(),
        Numbers.percent(
            findings.stream().mapToDouble(AnswerFindings::coverage).average().orElse(0)));
  }

  /** Answers may divide the reference differently, so it is cut wherever any of them cuts it. */
  private static Group group(Prose reference, List<Task> answers) {
    NavigableSet<Integer> cuts = new TreeSet<>();
    answers.forEach(
        answer ->
            answer
                .parts()
                .forEach(part -> cuts.addAll(List.of(part.span().start(), part.span().end()))));
    List<Span> spans = new ArrayList<>();
    for (int start : cuts) {
      Integer end = cuts.higher(start);
      if (end != null
          && LETTER.matcher(words(reference, new Span(start, end))).find()
          && isPart(new Span(start, end), answers)) {
        spans.add(new Span(start, end));
      }
    }
    Task first = answers.get(0);
    return new Group(
        (first.number().isEmpty() ? "" : first.number() + ". ") + first.prompt(),
        spans.stream()
            .map(
                span ->
                    row(
                        words(reference, span),
                        answers.stream().map(answer -> cell(span, answer)).toList()))
            .toList());
  }

  /** Words between parts, such as "and", are held only by an answer that was judged as a whole. */
  private static boolean isPart(Span span, List<Task> answers) {
    return answers.stream()
        .allMatch(answer -> answer.parts().stream().anyMatch(part -> part.span().contains(span)));
  }

  private static Cell cell(Span span, Task answer) {
    State state =
        answer.parts().stream()
            .filter(part -> part.span().contains(span))
            .map(Part::state)
            .findFirst()
            .orElseThrow();
    return answer.skipped() ? Cell.SKIPPED : Cell.valueOf(state.name());
  }

  private static Row row(String part, List<Cell> cells) {
    long covered = cells.stream().filter(Cell.COVERED::equals).count();
    return new Row(part, cells, covered + " of " + cells.size(), 2 * covered <= cells.size());
  }

  private static String words(Prose reference, Span span) {
    return ProseSpans.of(reference, span).of(reference.text()).strip();
  }
}
