package emendo.cli;

import emendo.io.SafeFiles;
import emendo.report.GitHubReport;
import emendo.report.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The page that GitHub Actions shows for a step. */
final class StepSummary {
  /** GitHub drops the whole of a summary that is larger. */
  private static final int MAX_BYTES = 1 << 20;

  private StepSummary() {}

  /** Adds the report to what the step has written so far. Elsewhere it does nothing. */
  static void add(Report report) {
    String name = System.getenv().getOrDefault("GITHUB_STEP_SUMMARY", "");
    if (name.isEmpty()) {
      return;
    }
    Path file = Path.of(name);
    try {
      String before = Files.exists(file) ? Files.readString(file) : "";
      int room = (int) (MAX_BYTES - file.toFile().length());
      SafeFiles.replace(file, before + GitHubReport.summary(report, room));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
