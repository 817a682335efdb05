package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo;
import emendo.cli.OutputOptions.Format;
import emendo.report.Report;
import emendo.workspace.Choices;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine;

/** What the tutor decided holds in every format, from the files to the report. */
class CheckFormatsTest {
  private static final String DRAFT = "She enjoys to swim. We saw a jiraffe at the zoo.\n";
  private static final String REVISED = "She enjoys swimming. We saw a giraffe at the zoo.\n";

  @TempDir private Path folder;

  @Test
  void gitHubsSummaryHasTheFindingsThatItsAnnotationsHide() throws IOException {
    write("ana.md", DRAFT.repeat(6));
    write("ana.revised.md", REVISED.repeat(6));
    Path summary = Files.writeString(folder.resolve("summary"), "An earlier command's.\n");
    ProcessBuilder check = Emendo.process(folder, "check", "--format=github");
    check.environment().put("GITHUB_STEP_SUMMARY", summary.toString());

    assertThat(Emendo.run(check, "").out().lines().findFirst().orElseThrow()).contains("summary");
    assertThat(Files.readString(summary)).startsWith("An earlier command's.");
    assertThat(Files.readAllLines(summary)).filteredOn(row -> row.contains("giraffe")).hasSize(6);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GRADES")
  void aHiddenCorrectionShowsNowhere(Format format) throws IOException {
    write("ana.md", DRAFT);
    write("ana.revised.md", REVISED);
    assertThat(check(format)).contains("swimming", "giraffe", "Verb form");
    for (String step : List.of("hint", "type")) {
      write("emendo.toml", "corrections.reveal = '" + step + "'");
      assertThat(check(format)).contains("Verb form").doesNotContain("swimming", "giraffe");
    }
    write("emendo.toml", "corrections.reveal = 'place'");
    assertThat(check(format))
        .contains("Something to correct")
        .doesNotContain("swimming", "giraffe", "Verb form", "Spelling");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GRADES")
  void aHandoutKeepsHiddenWhatNoOptionCanShow(Format format) throws IOException {
    write("ana.md", DRAFT);
    write("ana.revised.md", REVISED);
    write("bo.md", DRAFT);
    write("bo.revised.md", REVISED);
    String handouts = folder.resolve("handouts").toString();
    run(new HandoutCommand(), folder.toString(), "--reveal", "type", "--output", handouts);
    assertThat(run(new CheckCommand(), handouts, "--reveal", "answer", "--format", format.name()))
        .contains("Verb form")
        .doesNotContain("swimming", "giraffe");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GRADES")
  void theTutorsNotesCount(Format format) throws IOException {
    write("ana.md", DRAFT);
    write("ana.revised.md", REVISED);
    write(
        "ana.emendo.json",
        """
        {"version": 1, "notes": [
          {"type": "dismiss", "before": "We saw a ", "text": "jiraffe", "after": " at the zoo"},
          {"type": "code", "before": "She enjoys ", "text": "to swim", "after": ". We", "value": "TV"},
          {"type": "comment", "before": "She enjoys ", "text": "to swim", "after": ". We", "value": "See unit 3"},
          {"type": "praise", "before": "jiraffe ", "text": "at the zoo", "after": ".", "value": "Well put"}]}
        """);
    assertThat(
            run(
                new CheckCommand(),
                folder.toString(),
                "--format",
                format.name(),
                "--max-findings",
                "1"))
        .contains("Verb tense", "See unit 3", "Well put")
        .doesNotContain("giraffe", "Verb form");
  }

  @Test
  void aWorksheetReportsASkippedNumberAndHidesItsAnswers() throws IOException {
    write(
        "quiz.reference.md",
        "1. Who plays?\n   A man in a turban plays a guitar.\n2. Where?\n   In a meadow.\n");
    write("quiz.answer.ana.md", "1) A man plays a guitar.\n");
    write("emendo.toml", "[questions]\nmax = 1\nanswers = false\nhints = false");
    CheckScope work =
        CheckScope.inFiles(
            Pairing.search(List.of(folder), path -> false), new PairReader(Choices::toSettings));
    Report report = work.report(work.review());
    for (Format format : EnumSet.complementOf(EnumSet.of(Format.GRADES))) {
      StringWriter out = new StringWriter();
      CommandLine.populateCommand(new OutputOptions(), "--format", format.name())
          .write(report, new PrintWriter(out));
      assertThat(out.toString())
          .contains("Question 2 has no answer.")
          .containsIgnoringCase("missing")
          .doesNotContain("turban", "meadow");
    }
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private String check(Format format) {
    return run(new CheckCommand(), folder.toString(), "--format", format.name());
  }

  private String run(Object command, String... arguments) {
    Emendo.Result result = new Classroom(folder).run(command, arguments);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }
}
