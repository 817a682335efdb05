package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo;
import emendo.Emendo.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a command writes harms no file and no terminal, and a write that fails says so. */
class SafeOutputTest {
  private Classroom room;

  @BeforeEach
  void markAnEssay(@TempDir Path folder) throws IOException {
    room = new Classroom(folder);
    room.mark(
        "essay/ana",
        "He have a \033[2Jdog\u009B1m.\n".repeat(3),
        "He has a \033[2Jdog\u009B1m.\n".repeat(3));
  }

  @ParameterizedTest
  @EnumSource
  void aReportReplacesOnlyAReport(OutputOptions.Format format) throws IOException {
    room.write("essay/zoe.md", "My essay.");
    for (int run = 0; run < 2; run++) {
      assertThat(report(format, "./report").status()).isZero();
    }
    for (String text : List.of("My essay.", "{\"version\": 1}", "student,assignment,mark\n")) {
      Path own = room.write("essay/zoe.md", text);
      assertThat(report(format, "./essay/zoe.md").err()).contains("is not a report");
      assertThat(own).hasContent(text);
    }
  }

  @Test
  void aFullDiskLeavesNothingBehindAndSpoilsNothing() throws Exception {
    room.write("quiz.md", "1. What do bees make?\nHoney.\n");
    report(OutputOptions.Format.TEXT, "./report.txt");
    String report = Files.readString(room.at("report.txt"));
    List<String> before = room.filesIn("");
    for (String command :
        List.of(
            "handout -o out",
            "annotate -o out",
            "worksheet quiz.md -o a.md",
            "check -o report.txt")) {
      ProcessBuilder limited = Emendo.process(room.folder(), command.split(" "));
      limited.command().add(1, "-XX:-UsePerfData");
      limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 0; exec \"$@\"", "sh"));
      Process process = limited.redirectErrorStream(true).start();
      assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
          .contains("cannot be written: file too large.")
          .doesNotContain("Exception");
      assertThat(process.waitFor()).isEqualTo(3);
    }
    assertThat(room.filesIn("")).isEqualTo(before);
    assertThat(room.at("out")).doesNotExist();
    assertThat(room.at("report.txt")).hasContent(report);
  }

  @Test
  void standardOutputIsInertAndItsFailureCounts() {
    assertThat(Emendo.run(room.folder(), "export").out())
        .contains("S He have")
        .doesNotContain("\033", "\u009B");
    ProcessBuilder full = Emendo.process(room.folder(), "export");
    full.command().addAll(0, List.of("sh", "-c", "exec \"$@\" >/dev/full", "sh"));
    assertThat(Emendo.run(full, ""))
        .isEqualTo(
            new Result(3, "", "emendo: Standard output cannot be written: the disk is full.\n"));
  }

  @Test
  void whateverIsPrintedPassesTheSameFilter() {
    ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    new PrintStream(new TerminalStream(terminal), true, StandardCharsets.UTF_8)
        .print("é😀\033]0;title\007\u202E".repeat(5000));
    assertThat(terminal.toString(StandardCharsets.UTF_8))
        .isEqualTo("é😀\uFFFD]0;title\uFFFD\uFFFD".repeat(5000));
  }

  @Test
  void notesThatWentAstrayAreNamedAndThePageStaysTheStudents() throws IOException {
    room.write("essay/anna.emendo.json", "{\"version\": 1, \"notes\": []}");
    Result result = room.run(new CheckCommand(), "./essay/ana.md", "--format", "html");
    assertThat(result.err()).contains("emendo: essay/anna.emendo.json: These notes are not used");
    assertThat(result.out()).doesNotContain("anna", "Class report");
  }

  private Result report(OutputOptions.Format format, String file) {
    return room.run(new CheckCommand(), "./essay", "--format", format.name(), "-o", file);
  }
}
