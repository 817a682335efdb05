package emendo.report;

import emendo.review.AnswerFindings;
import emendo.review.RevisionFindings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An error log for a spreadsheet: one row a finding. */
public final class CsvReport {
  private static final List<String> COLUMNS =
      List.of(
          "student",
          "assignment",
          "file",
          "line",
          "column",
          "paragraph",
          "kind",
          "status",
          "code",
          "title",
          "original",
          "replacement",
          "sentence",
          "explanation",
          "question",
          "expected",
          "comment",
          "words",
          "coverage");
  private static final int REACH = 200;

  private CsvReport() {}

  public static String write(Report report) {
    List<Map<String, String>> rows = new ArrayList<>();
    for (WorkCopies work : WorkCopies.among(report.pairs())) {
      ReviewedPair pair = work.marked();
      Map<String, String> shared = columnsOf(pair);
      List<ReportedFinding> findings = ReportedFinding.all(pair);
      for (int i = 0; i < findings.size(); i++) {
        Map<String, String> row = row(shared, pair, findings.get(i));
        if (pair.findings() instanceof RevisionFindings essay) {
          row.put("status", ReportedFinding.name(work.statusOf(essay.marks().get(i))));
        }
        rows.add(row);
      }
    }
    report
        .failures()
        .forEach(
            failure ->
                rows.add(
                    Map.of(
                        "file",
                        failure.path(),
                        "kind",
                        "failure",
                        "explanation",
                        failure.message())));

    return Spreadsheet.write(COLUMNS, rows);
  }

  private static Map<String, String> columnsOf(ReviewedPair pair) {
    return Map.of(
        "student",
        pair.identity().student(),
        "assignment",
        pair.identity().assignment(),
        "file",
        pair.shown().path(),
        "words",
        pair.findings() instanceof RevisionFindings revision
            ? String.valueOf(revision.words())
            : "",
        "coverage",
        pair.findings() instanceof AnswerFindings answer ? Numbers.percent(answer.coverage()) : "");
  }

  private static Map<String, String> row(
      Map<String, String> shared, ReviewedPair pair, ReportedFinding finding) {
    Map<String, String> row = new HashMap<>(shared);
    Position at = finding.position();
    row.putAll(
        at.paragraph() == null
            ? Map.of("line", String.valueOf(at.line()), "column", String.valueOf(at.column()))
            : Map.of("paragraph", at.paragraph().toString()));
    row.put("kind", finding.kind());
    row.put("status", ReportedFinding.name(finding.status()));
    row.put("code", finding.code());
    row.put("title", finding.title());
    row.put("original", finding.original());
    row.put("replacement", Objects.requireNonNullElse(finding.replacement(), ""));
    row.put("expected", Objects.requireNonNullElse(finding.expected(), ""));
    row.put("comment", finding.comment());
    boolean skipped = finding.kind().equals("skipped");
    if (!skipped) {
      Excerpt excerpt = Excerpt.of(pair.shown().prose().source(), finding.span(), REACH);
      row.put("sentence", excerpt.before() + excerpt.words() + excerpt.after());
    }
    row.put(
        pair.findings() instanceof AnswerFindings && !skipped ? "question" : "explanation",
        finding.message());
    return row;
  }
}
