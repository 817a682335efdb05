package emendo.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Findings as the workflow commands that GitHub Actions turns into annotations. */
public final class GitHubReport {
  private GitHubReport() {}

  public static String write(Report report) {
    List<String> lines = new ArrayList<>();
    report
        .failures()
        .forEach(
            failure ->
                lines.add(
                    command(
                        "error", failure.path(), "", "Could not be reviewed", failure.message())));
    for (ReviewedPair pair : report.pairs()) {
      String path = pair.shown().path();
      Finding.current(pair).forEach(finding -> lines.add(annotation(path, finding)));
      Finding.remarks(pair)
          .forEach(remark -> lines.add(command("notice", path, "", "Emendo", remark)));
    }
    report
        .unchecked()
        .forEach(
            file -> lines.add(command("notice", file.path(), "", "Not checked", file.reason())));
    lines.add(TextReport.summary(report));
    return String.join("\n", lines) + "\n";
  }

  private static String annotation(String path, Finding finding) {
    Position at = finding.position();
    String level = finding.warning() ? "warning" : "notice";
    String title = finding.title() + (finding.code().isEmpty() ? "" : " [" + finding.code() + "]");
    if (at.paragraph() != null) {
      return command(
          level, path, "", title, "Paragraph " + at.paragraph() + ": " + finding.fullMessage());
    }
    // The runner takes columns only within one line, and counts the last one in.
    String columns =
        at.line() == at.endLine()
            ? ",col=" + at.column() + ",endColumn=" + Math.max(at.column(), at.endColumn() - 1)
            : "";
    return command(
        level,
        path,
        ",line=" + at.line() + ",endLine=" + at.endLine() + columns,
        title,
        finding.fullMessage());
  }

  private static String command(
      String level, String path, String range, String title, String message) {
    String place = path.isEmpty() ? "" : "file=" + property(path) + range + ",";
    return "::" + level + " " + place + "title=" + property(title) + "::" + data(message);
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
