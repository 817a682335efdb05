package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Moodle's and Google Classroom's downloads, with no setting and no renaming. */
class DownloadImportTest {
  private static final String PAGE = "<!DOCTYPE html><html><body>%s</body></html>";

  private Classroom room;

  @BeforeEach
  void open(@TempDir Path folder) {
    room = new Classroom(folder);
  }

  @ParameterizedTest(name = "{0} with {1}")
  @CsvSource({"town.zip, _/", "town.zip, /", "town.zip, _", "town, _/", "town, /", "town, _"})
  void everyLayoutOfMoodlesGivesTheSameClass(String download, String joint) throws IOException {
    room.download(
        download,
        "Ana Silva_11_assignsubmission_file" + joint + "essay.docx",
        "My town is very small.",
        "Ana Silva_11_assignsubmission_file" + joint + "plan.txt",
        "A plan.",
        "Ana Silva_11_assignsubmission_onlinetext" + joint + "onlinetext.html",
        PAGE.formatted(""),
        "Ana Silva_12_assignsubmission_file" + joint + "essay.docx",
        "[+Ana:I typed it tracked.+]",
        "Bo_13_assignsubmission_file" + joint + "my.draft.md",
        "I live here.",
        "Jose\u0301_14_assignsubmission_onlinetext" + joint + "texte.html",
        PAGE.formatted(
            "<p>Tom&nbsp;&amp; I<br>go.</p><ol><li><p>Up</p></li></ol><script>x</script>"),
        "Di_15_assignsubmission_file" + joint + "essay.pdf",
        "%PDF-",
        "Ed_16_assignsubmission_file" + joint + "photo.jpg",
        "");
    Result result = importTo("./" + download);
    assertThat(room.work("class"))
        .containsExactly(
            "Ana Silva (11) / town (plan): A plan.",
            "Ana Silva (11) / town: My town is very small.",
            "Ana Silva (12) / town: I typed it tracked.",
            "Bo / town: I live here.",
            "José / town: Tom & I\ngo.\n\n1. Up");
    assertThat(result.err().lines())
        .satisfiesExactlyInAnyOrder(
            line -> assertThat(line).contains("essay.pdf was passed over. It is a PDF"),
            line -> assertThat(line).contains("onlinetext.html was passed over. It holds no text"),
            line -> assertThat(line).contains(download + "/Ed_16", "photo.jpg was passed over"));
    assertThat(result.status()).isZero();
    assertThat(
            room.run(new CheckCommand(), "./", "--format", "grades", "--exclude", "*_12_*").out())
        .hasLineCount(8)
        .contains("\"Di\",\"town\",\"not marked\"", "\"Ed\",\"town\",\"not marked\"")
        .doesNotContain("nothing handed in");
  }

  @Test
  void aSecondDownloadAddsLateWorkAndKeepsTheMarking() throws IOException {
    String ana = "Ana_1_assignsubmission_file/a.docx";
    String bo = "Bo_2_assignsubmission_file/a.docx";
    room.download("town.zip", ana, "He go.", bo, "It rain.");
    importTo("./town.zip");
    Path marked = room.write("class/town/Ana (moodle 1).revised.txt", "He goes.");
    room.download(
        "town (1).zip", ana, "He go.", bo, "It snow.", "Cy_3_assignsubmission_file/a.txt", "Late.");
    Result second = importTo("./town (1).zip");
    assertThat(second.out().lines()).hasSize(2).allMatch(file -> file.startsWith("class/town/Cy"));
    assertThat(second.err())
        .contains("Bo (moodle 2).draft.txt exists already with another text")
        .doesNotContain("Ana");
    assertThat(marked).hasContent("He goes.");
  }

  @Test
  void workThatIsMarkedWhereItWasUnpackedStaysApart() throws IOException {
    room.download(
        "town",
        "Ana Silva_1_assignsubmission_file_/essay.docx",
        "He [-go-][+goes+] home.",
        "Participant_2_assignsubmission_file_/essay.docx",
        "It [-rain-][+rains+] here.",
        "Participant_3_assignsubmission_file_/deep/essay.docx",
        "We [-is-][+are+] late.",
        "Di_4_assignsubmission_onlinetext_/onlinetext.html",
        PAGE.formatted("Hello."));
    Result result = room.run(new HandoutCommand(), "./town", "-o", "./out");
    assertThat(result.out().lines())
        .containsExactly("out/Ana Silva", "out/Participant (2)", "out/Participant (3)");
    assertThat(result.err()).contains("onlinetext.html: It is Moodle's online text");
  }

  @Test
  void markingInWordCountsThoughAnImportedCopyLiesBesideIt() throws IOException {
    room.download("town", "ana.docx", "He go home.");
    room.run(new ImportCommand(), "./town");
    room.download("town", "ana.docx", "He [-go-][+goes+] home.");
    assertThat(room.run(new CheckCommand(), "./town").out()).contains("1 correction in 1 pair");
  }

  @Test
  void wordFilesCanStayWordFilesAndSheetsBecomeAnswers() throws IOException {
    room.download("quiz.zip", "Ana_1_assignsubmission_file/sheet.docx", "1. Honey.");
    assertThat(importTo("./quiz.zip", "--keep-word", "--assignment", "Week 2").out())
        .isEqualTo("class/Week 2/Ana (moodle 1).docx\n");
    room.write("class/reading/bees.reference.md", "1. What do bees make?\nHoney.\n");
    importTo("./quiz.zip", "--reference", "./class/reading/bees.reference.md");
    assertThat(room.work("class/reading")).containsExactly("Ana / bees: 1. Honey.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Ana Silva - Essay 1; Ana Silva - Essay 2         | Ana Silva / Essay 1; Ana Silva / Essay 2
          Mark Green - My town; Mark Green - A trip        | Mark Green / A trip; Mark Green / My town
          Bo Li - My town; Bo Li - A trip; Bo Li - Phones  | Bo Li / A trip; Bo Li / My town; Bo Li / Phones
          Essay 1 - Ana Silva                              | Ana Silva / Essay 1
          Lisbon - Rose Hill; Lisbon - Bo Li; Lisbon - Ali | Ali / Lisbon; Bo Li / Lisbon; Rose Hill / Lisbon
          Bo Li - Unit 3 - Letter                          | Bo Li / Unit 3 - Letter
          Bo Li - Essay 1; Bo Li - Essay 1(1)              | Bo Li (2) / Essay 1; Bo Li / Essay 1
          ana; bo; cy - final                              | ana / drive; bo / drive; cy / drive
          """)
  void classroomsNamesGiveStudentAndAssignment(String files, String expected) throws IOException {
    room.download(
        "drive-20250301T101500Z-001.zip",
        Stream.of(files.split("; "))
            .flatMap(name -> Stream.of(name + ".docx", "Text."))
            .toArray(String[]::new));
    importTo("./drive-20250301T101500Z-001.zip");
    assertThat(String.join("; ", room.work("class")).replace(": Text.", "")).isEqualTo(expected);
  }

  @Test
  void anArchiveWritesNothingOutsideItsFolder() throws IOException {
    room.download(
        "town.zip",
        "../../evil.txt",
        "x",
        "..\\evil.txt",
        "x",
        room.at("absolute.txt").toString(),
        "x",
        "emendo.toml",
        "version = 9",
        "Big_2_assignsubmission_file/a.txt",
        " ".repeat((50 << 20) + 1),
        ".._1_assignsubmission_file/a.txt",
        "x",
        "Ana_3_assignsubmission_file/a.txt",
        "Fine.");
    Result result = importTo("./town.zip");
    assertThat(result.err())
        .contains(
            "evil.txt was passed over",
            "absolute.txt was passed over",
            "emendo.toml was passed over",
            "larger than 50 MB");
    assertThat(result.status()).isEqualTo(2);
    assertThat(room.filesIn(""))
        .anyMatch(file -> file.startsWith("class/town/"))
        .allMatch(file -> file.matches("town\\.zip|class/town/[^/]+"));
  }

  @Test
  void anArchivePastALimitOrDamagedIsRefusedWhole() throws IOException {
    room.download(
        "many.zip",
        IntStream.range(0, 5001)
            .boxed()
            .flatMap(i -> Stream.of(i + ".txt", "x"))
            .toArray(String[]::new));
    room.write("cut.zip", "PK");
    assertThat(importTo("./many.zip").err()).contains("more than 5,000 files");
    assertThat(importTo("./cut.zip").err()).contains("cut.zip is no zip file");
    assertThat(room.at("class")).doesNotExist();
  }

  private Result importTo(String... arguments) {
    return room.run(
        new ImportCommand(),
        Stream.concat(Stream.of(arguments), Stream.of("-o", "./class")).toArray(String[]::new));
  }
}
