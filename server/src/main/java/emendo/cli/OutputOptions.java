package emendo.cli;

import emendo.io.SafeFiles;
import emendo.report.CsvReport;
import emendo.report.GitHubReport;
import emendo.report.GradesReport;
import emendo.report.GradingWorksheet;
import emendo.report.Inert;
import emendo.report.JsonReport;
import emendo.report.Numbers;
import emendo.report.Report;
import emendo.report.SarifReport;
import emendo.report.SavedReport;
import emendo.report.TextReport;
import emendo.report.page.ClassPage;
import emendo.report.page.StudentPage;
import emendo.text.BadInputException;
import emendo.workspace.FileName;
import emendo.workspace.NotesFile;
import emendo.workspace.Pair;
import emendo.workspace.Project;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;

/** The options that say what form a report takes and where it goes. */
final class OutputOptions {
  /** The forms that a report takes. */
  enum Format {
    TEXT,
    JSON,
    SARIF,
    GITHUB,
    HTML,
    CSV,
    GRADES
  }

  private static final List<String> NOT_WRITTEN = List.of("docx", "doc", "pdf", "xlsx", "xls");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "text, json, sarif, github, html, csv or grades (default: by the extension of --output, or else text).")
  private @Nullable Format format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the report to FILE.")
  private @Nullable Path output;

  @Option(
      names = "--pages",
      paramLabel = "DIR|FILE.zip",
      description =
          "Also write each student's pages, as DIR/STUDENT/ASSIGNMENT.html or as a zip for Moodle.")
  private @Nullable Path pages;

  @Option(
      names = "--grading-worksheet",
      paramLabel = "FILE.csv",
      description = "Give the grades as this worksheet of Moodle's, filled in.")
  private @Nullable Path worksheetFile;

  private final List<String> remarks = new ArrayList<>();
  private @Nullable GradingWorksheet worksheet;
  private @Nullable FeedbackZip zip;

  /**
   * Refuses, before the long work starts, a report that could not be kept or would replace a text.
   */
  void validate(CheckScope work) throws IOException {
    if (worksheetFile != null) {
      if (format() != Format.GRADES) {
        throw new BadInputException("--grading-worksheet goes with --format grades.");
      }
      worksheet = new GradingWorksheet(worksheetFile, remarks::add);
    }
    if (pages != null && FeedbackZip.isOne(pages)) {
      zip = new FeedbackZip(pages, work.roster(), work.pairs());
    } else if (pages != null && Files.isRegularFile(pages)) {
      throw new BadInputException("--pages takes a folder, and " + pages + " is a file.");
    }
    if (output == null) {
      return;
    }
    for (String extension : NOT_WRITTEN) {
      if (FileName.hasExtension(output, extension)) {
        throw new BadInputException(
            "check writes no ."
                + extension
                + " file. Use .html for a page to send or print, .csv for a spreadsheet, or 'emendo annotate' for Word.");
      }
    }
    if (Files.isDirectory(output)) {
      throw new BadInputException("--output takes a file, and " + output + " is a folder.");
    }
    if (isUsersWork(output, work)) {
      throw new BadInputException(
          "--output "
              + output
              + " is one of the texts to review, or their notes. Choose another name.");
    }
    checkReplaceable(output);
    SafeFiles.checkWritable(output);
  }

  /** Filling in a worksheet loses none of its cells. */
  private void checkReplaceable(Path file) {
    if (worksheetFile != null
        && worksheetFile.toAbsolutePath().normalize().equals(file.toAbsolutePath().normalize())) {
      return;
    }
    SavedReport.Origin origin = SavedReport.originOf(file);
    if (origin == SavedReport.Origin.EDITED || origin == SavedReport.Origin.OTHER) {
      throw SavedReport.refuse(file);
    }
  }

  private static boolean isUsersWork(Path file, CheckScope work) throws IOException {
    for (Pair pair : work.pairs()) {
      for (Path text : List.of(pair.subject(), pair.partner())) {
        if (Files.exists(text) && Files.exists(file) && Files.isSameFile(text, file)) {
          return true;
        }
      }
    }
    return file.endsWith(Project.FILE_NAME)
        || file.toString().endsWith(NotesFile.SUFFIX)
        || FileName.of(file).filter(name -> name.role() != FileName.Role.PLAIN).isPresent();
  }

  boolean isJson() {
    return format() == Format.JSON;
  }

  boolean isPage() {
    return format() == Format.HTML;
  }

  /** Whether the report is about students, and so counts no work twice. */
  boolean isAboutStudents() {
    return isPage() || isSpreadsheet() || pages != null;
  }

  boolean isSpreadsheet() {
    return format() == Format.CSV || format() == Format.GRADES;
  }

  boolean isGradesAlone() {
    return format() == Format.GRADES && pages == null;
  }

  void write(Report report, PrintWriter out) {
    if (output == null) {
      out.print(render(report, Ansi.AUTO.enabled()));
      out.flush();
    } else {
      String text = render(report, false);
      // The review may have taken minutes.
      checkReplaceable(output);
      SafeFiles.replace(output, isPage() ? SavedReport.signed(text) : text);
    }
    if (format() == Format.GITHUB) {
      StepSummary.add(report);
    }
  }

  /** What standard error adds, where the report itself is not read there and then. */
  void finish(Report report, Messages messages, PrintWriter err) {
    remarks.forEach(messages::remark);
    for (Report.Unchecked file : report.unchecked()) {
      if (file.warning() && (output != null || isAboutStudents())) {
        messages.remark(file.path() + ": " + file.reason());
      } else if (format() == Format.CSV || worksheet != null) {
        err.println(Inert.line(file.path() + ": not checked: " + file.reason()));
      }
    }
    if (output != null) {
      err.println(Inert.line("Wrote " + output + ". " + TextReport.summary(report)));
    }
    if (pages != null) {
      int written =
          zip != null
              ? StudentPages.write(report, zip, messages)
              : StudentPages.write(report, pages, messages);
      err.println(Inert.line("Wrote " + Numbers.count(written, "page") + " to " + pages + "."));
    }
  }

  private String render(Report report, boolean colour) {
    return switch (format()) {
      case TEXT -> TextReport.write(report, colour);
      case JSON -> JsonReport.write(report);
      case SARIF -> SarifReport.write(report, Main.class.getPackage().getImplementationVersion());
      case GITHUB -> GitHubReport.write(report);
      case CSV -> CsvReport.write(report);
      case GRADES ->
          worksheet == null ? GradesReport.write(report) : worksheet.fill(report, remarks::add);
      case HTML ->
          report.pairs().size() == 1
                  && report.failures().isEmpty()
                  && report.unchecked().stream().allMatch(Report.Unchecked::warning)
              ? StudentPage.write(report.pairs().get(0))
              : ClassPage.write(report);
    };
  }

  private Format format() {
    if (format == null && worksheetFile != null) {
      return Format.GRADES;
    }
    return format != null
        ? format
        : Stream.of(Format.values())
            .filter(
                each ->
                    output != null
                        && FileName.hasExtension(output, each.name().toLowerCase(Locale.ROOT)))
            .findFirst()
            .orElse(Format.TEXT);
  }
}
