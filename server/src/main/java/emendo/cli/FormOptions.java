package emendo.cli;

import emendo.workspace.school.Responses;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that settle what a form's spreadsheet leaves open. */
final class FormOptions {
  @Option(
      names = "--name",
      paramLabel = "COLUMN",
      description =
          "In a form, the heading or letter of the students' names; may repeat, for first and last.")
  List<String> names = new ArrayList<>();

  @Option(names = "--anonymous", description = "In a form, call each student after their row.")
  boolean anonymous;

  @Option(
      names = "--column",
      paramLabel = "COLUMN",
      description =
          "In a form, the essay's column or, once for each, those of the reference's questions.")
  List<String> columns = new ArrayList<>();

  @Option(
      names = "--repeats",
      paramLabel = "first|last|all",
      description =
          "Which of several responses to take (default: the last from one e-mail address).")
  Responses.@Nullable Repeats repeats;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of a CSV file that is not in UTF-8.")
  @Nullable Charset encoding;
}
