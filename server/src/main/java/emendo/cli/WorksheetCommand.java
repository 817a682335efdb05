package emendo.cli;

import emendo.io.SafeFiles;
import emendo.report.Inert;
import emendo.report.word.BlankSheet;
import emendo.review.Worksheet;
import emendo.text.BadInputException;
import emendo.workspace.Documents;
import emendo.workspace.FileName;
import emendo.workspace.Source;
import emendo.workspace.word.OtherFormat;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes the sheet that students fill in. */
@Command(
    name = "worksheet",
    description = "Write a reference's questions without their answers, for students to fill in.")
final class WorksheetCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "REFERENCE",
      description = "A reference with numbered questions, or with one that starts \"Question:\".")
  private Path reference = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "A new .md, .txt or .docx file (default: standard output).")
  private @Nullable Path output;

  @Override
  public Integer call() {
    Worksheet sheet = Worksheet.of(Documents.readNumbered(Source.file(reference)).prose().text());
    if (sheet.tasks().get(0).prompt().isEmpty()) {
      throw new BadInputException(
          reference
              + " sets no question. Put each on a numbered line, as in \"1. Where does she live?\", with its answer below.");
    }
    if (output == null) {
      spec.commandLine().getOut().print(Inert.lines(sheet.blank()));
    } else if (FileName.hasExtension(output, "docx")) {
      SafeFiles.create(output, BlankSheet.write(sheet));
    } else if (OtherFormat.of(output.toString()).isPresent()) {
      throw new BadInputException("--output takes a .md, .txt or .docx file.");
    } else {
      SafeFiles.create(output, sheet.blank());
    }
    return ExitStatus.OK;
  }
}
