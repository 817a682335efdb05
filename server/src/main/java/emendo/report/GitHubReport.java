package emendo.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.text.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Findings as the workflow commands that GitHub Actions turns into annotations. */
public final class GitHubReport {
  private static final int SHOWN_OF_EACH_LEVEL = 10;
  private static final String TABLE_START =
      "<table>\n<tr><th>File</th><th>Line</th><th>Level</th><th>Finding</th><th>Message</th></tr>\n";
  private static final int BYTES_AROUND_ROWS = 1000;

  /** {@code at} is null for what concerns a whole file, or has no line. */
  private record Annotation(
      String level, String path, @Nullable Position at, String title, String message) {}

  private GitHubReport() {}

  public static String write(Report report) {
    List<Annotation> annotations = annotations(report);
    Map<String, Long> byLevel =
        annotations.stream()
            .collect(Collectors.groupingBy(Annotation::level, Collectors.counting()));
    if (byLevel.values().stream().anyMatch(count -> count > SHOWN_OF_EACH_LEVEL)) {
      String message =
          "GitHub shows only ten annotations of each level. All %d are in the summary of this run, and in the log."
              .formatted(annotations.size());
      annotations.add(0, new Annotation("notice", "", null, "Not all are shown", message));
    }
    return annotations.stream().map(each -> command(each) + "\n").collect(Collectors.joining())
        + TextReport.summary(report)
        + "\n";
  }

  /**
   * The whole report for a step's summary, or as much as fits. It is one block of HTML with no
   * empty line, so nothing in it is read as Markdown.
   */
  @Internal
  public static String summary(Report report, int maxBytes) {
    List<Annotation> annotations = annotations(report);
    StringBuilder rows = new StringBuilder();
    int room = maxBytes - BYTES_AROUND_ROWS;
    int shown = 0;
    for (Annotation annotation : annotations) {
      String row = row(annotation);
      room -= row.getBytes(UTF_8).length;
      if (room < 0) {
        break;
      }
      rows.append(row);
      shown++;
    }
    return "\n<h2>Emendo</h2>\n<p>%s</p>\n%s%s\n"
        .formatted(
            html(TextReport.summary(report)),
            shown == 0 ? "" : TABLE_START + rows + "</table>\n",
            shown == annotations.size()
                ? ""
                : "<p>The other %d do not fit here, and are in the log.</p>\n"
                    .formatted(annotations.size() - shown));
  }

  private static List<Annotation> annotations(Report report) {
    List<Annotation> all = new ArrayList<>();
    for (Report.Failure failure : report.failures()) {
      all.add(
          new Annotation(
              "error", failure.path(), null, "Could not be reviewed", failure.message()));
    }
    for (ReviewedPair pair : report.pairs()) {
      String path = pair.shown().path();
      ReportedFinding.current(pair).forEach(finding -> all.add(annotation(path, finding)));
      ReportedFinding.remarks(pair)
          .forEach(remark -> all.add(new Annotation("notice", path, null, "Emendo", remark)));
    }
    for (Report.Unchecked file : report.unchecked()) {
      all.add(new Annotation("notice", file.path(), null, "Not checked", file.reason()));
    }
    return all;
  }

  private static Annotation annotation(String path, ReportedFinding finding) {
    Position at = finding.position();
    String level = finding.warning() ? "warning" : "notice";
    String title = finding.title() + (finding.code().isEmpty() ? "" : " [" + finding.code() + "]");
    return at.paragraph() == null
        ? new Annotation(level, path, at, title, finding.fullMessage())
        : new Annotation(
            level, path, null, title, "Paragraph " + at.paragraph() + ": " + finding.fullMessage());
  }

  private static String command(Annotation annotation) {
    String path = annotation.path();
    String place = path.isEmpty() ? "" : "file=" + property(path) + range(annotation.at()) + ",";
    return "::%s %stitle=%s::%s"
        .formatted(
            annotation.level(), place, property(annotation.title()), data(annotation.message()));
  }

  private static String range(@Nullable Position at) {
    if (at == null) {
      return "";
    }
    // The runner takes columns only within one line, and counts the last one in.
    String columns =
        at.line() == at.endLine()
            ? ",col=" + at.column() + ",endColumn=" + Math.max(at.column(), at.endColumn() - 1)
            : "";
    return ",line=" + at.line() + ",endLine=" + at.endLine() + columns;
  }

  private static String row(Annotation annotation) {
    String line = annotation.at() == null ? "" : String.valueOf(annotation.at().line());
    return Stream.of(
            annotation.path(), line, annotation.level(), annotation.title(), annotation.message())
        .map(GitHubReport::html)
        .collect(Collectors.joining("</td><td>", "<tr><td>", "</td></tr>\n"));
  }

  private static String html(String text) {
    return text.lines()
        .map(Inert::line)
        .map(line -> line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))
        .collect(Collectors.joining("<br>"));
  }

  private static String data(String text) {
    return text.lines()
        .map(line -> Inert.line(line).replace("%", "%25"))
        .collect(Collectors.joining("%0A"));
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
