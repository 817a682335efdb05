package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import emendo.Emendo.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mark book, and the two files that go back to Moodle. */
class GradesTest {
  private static final String DRAFT = "She enjoys to swim in the sea. He have dogs.\n";
  private static final String REVISED = "She enjoys swimming in the sea. He has dogs.\n";

  private Classroom room;

  @BeforeEach
  void open(@TempDir Path folder) {
    room = new Classroom(folder);
  }

  @Test
  void everyStudentHasARowInEveryAssignmentOfTheirClass() throws IOException {
    room.mark("7a/essay/ana", DRAFT, REVISED);
    comment("7a/essay/ana", "=Good.\\nTR 6 CC 5 LR 6 GRA 5");
    room.write("7a/essay/bo.md", DRAFT);
    room.mark("7a/essay/cy", "\0", REVISED);
    room.write(
        "7a/quiz/sums.reference.md", "1. How many legs has a bee?\n6\n\n2. And a spider?\n8\n");
    room.write("7a/quiz/sums.answer.ana.md", "1. 6\n2. 8\n");
    room.write("7a/quiz/sums.answer.bo.md", "1. 6\n");
    room.mark("7b/letter/di", DRAFT, DRAFT);
    room.run(new HandoutCommand(), "./7a/essay/ana.md", "-o", "./7a/back");
    room.write("7a/back/ana/essay/ana.draft.md", DRAFT.replace("have", "has"));
    Result result = room.run(new CheckCommand(), "./", "--format", "grades", "--focus", "1");
    assertThat(result.out().replace("\"", "").replaceAll("(?m)(,[^,\\n]*){2}$", "").lines())
        .containsExactly(
            "\uFEFFstudent,assignment,status,marks,TR,CC,LR,GRA,comment,words,errors,errors per 100 words,share mended,points,points unsure,points possible",
            "ana,essay,marked,TR 6 CC 5 LR 6 GRA 5,6,5,6,5,'=Good.,10,2,20.0,50%,,,",
            "bo,essay,not marked,,,,,,,,,,,,,",
            "cy,essay,could not be reviewed,,,,,,,,,,,,,",
            "di,letter,not marked,,,,,,,,,,,,,",
            "ana,sums,checked,,,,,,,,,,,2,0,2",
            "bo,sums,checked,,,,,,,,,,,1,0,2",
            "cy,sums,nothing handed in,,,,,,,,,,,,,");
  }

  @Test
  void anImprovementIsShownAndCountedApartFromErrors() throws IOException {
    room.mark(
        "7a/essay/ana",
        "The book was very good. Kids loves it.\n",
        "The book was gripping. Children love it.\n");

    assertThat(room.run(new CheckCommand(), "./").out())
        .contains("Better choice", "More formal choice", "1 correction and 2 improvements");
    assertThat(room.run(new CheckCommand(), "./", "--format", "grades").out().replace("\"", ""))
        .containsPattern(",8,1,12.5,.*,2\\R");
    room.mark("7a/essay/bo", DRAFT, REVISED);
    assertThat(room.run(new CheckCommand(), "./", "--format", "html").out())
        .contains(">Improvements</th>");
    assertThat(room.run(new CheckCommand(), "./", "--format", "json").out().replaceAll("\\s", ""))
        .containsPattern("\"code\":\"RN\",[^}]*\"improvement\":true");
  }

  @Test
  void theFeedbackZipHasEachStudentsFileUnderMoodlesNumber() throws IOException {
    markMoodlesDownload();
    assertThat(room.run(new AnnotateCommand(), "./class", "-o", "./up.zip").status()).isZero();
    assertThat(entries("up.zip"))
        .containsExactly(
            "Ana Silva_11_assignsubmission_file_/Feedback on town.docx",
            "Ana Silva_12_assignsubmission_file_/Feedback on town.docx");

    room.write("class/town/José (moodle 13).revised.txt", REVISED);
    room.run(new CheckCommand(), "./class", "--pages", "./up.zip");
    assertThat(entries("up.zip"))
        .hasSize(3)
        .contains("José_13_assignsubmission_file_/Feedback on town.html");

    assertThat(room.run(new AnnotateCommand(), "./class", "-o", "./town.zip").err())
        .contains("is not feedback as Emendo wrote it");
    room.run(new ImportCommand(), "./town.zip", "-o", "./class", "--assignment", "other");
    assertThat(room.run(new AnnotateCommand(), "./class", "-o", "./up.zip").err())
        .contains("one zip for each assignment");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Online text,Last modified (grade),Feedback comments | Participant %d,%s,a@x.org,Submitted,%s,9.00,Yes,-,=1+1,-,     | 5.50
          ID;Vollständiger Name;Matrikelnr.;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Texteingabe online;Zuletzt geändert (Bewertung);Feedback als Kommentar | Teilnehmer/in%d;%s;7;Abgegeben;%s;100,00;Ja;-;=1+1;-; | 61,11
          """)
  void theGradingWorksheetIsFilledInAnyLanguage(String header, String row, String grade)
      throws IOException {
    markMoodlesDownload();
    room.write(
        "sheet.csv",
        String.join(
            "\n",
            "\uFEFF" + header,
            row.formatted(12, "Ana Silva", "3"),
            row.formatted(11, "Ana Silva", ""),
            row.formatted(13, "José", ""),
            row.formatted(14, "Absent", "")));
    for (int run = 0; run < 2; run++) {
      Result result =
          room.run(
              new CheckCommand(),
              "./class",
              "--grading-worksheet",
              "./sheet.csv",
              "-o",
              "./up.csv");
      assertThat(result.err()).contains("Ana Silva (12): ", "is filled in already, and was kept");
      assertThat(result.status()).isZero();
    }
    List<List<String>> rows =
        CsvReader.builder().ofCsvRecord(Files.readString(room.at("up.csv")).substring(1)).stream()
            .map(record -> record.getFields())
            .toList();
    assertThat(rows.get(0)).containsExactly(header.split("[,;]"));
    assertThat(rows.subList(1, 5))
        .extracting(cells -> cells.get(4))
        .containsExactly("3", grade, "", "");
    assertThat(rows.get(2).subList(8, 10)).containsExactly("'=1+1", "-");
    assertThat(rows.get(2).get(10)).contains("Task response 6 / 9", "<p>Use &lt;b&gt; less.</p>");
    assertThat(rows.get(3).get(10)).isEmpty();
  }

  @Test
  void anOverallMarkIsTheGrade() throws IOException {
    markMoodlesDownload();
    room.write(
        "class/emendo.toml",
        "marks.criteria = ['ielts', {code = 'OV', title = 'Overall', max = 9}]");
    comment("class/town/Ana Silva (moodle 11)", "TR 6 CC 5 LR 6 GRA 5 OV 7");
    room.write(
        "sheet.csv",
        "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)\nParticipant 11,Ana Silva,,,9.00,-");
    assertThat(room.run(new CheckCommand(), "./class", "--grading-worksheet", "./sheet.csv").out())
        .contains("\"7.00\",\"9.00\"");
  }

  @Test
  void anotherAssignmentsWorksheetGetsNoGrades() throws IOException {
    markMoodlesDownload();
    room.write(
        "sheet.csv",
        "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)\nParticipant 11,Zoe,,,9.00,-");
    room.write("other.csv", "Name,Mark\nAna,3");
    assertThat(room.run(new CheckCommand(), "./class", "--grading-worksheet", "./sheet.csv").err())
        .contains("None of the marked work came from the Moodle assignment");
    assertThat(room.run(new CheckCommand(), "./class", "--grading-worksheet", "./other.csv").err())
        .contains("is not the grading worksheet");
  }

  private void markMoodlesDownload() throws IOException {
    room.download(
        "town.zip",
        "Ana Silva_11_assignsubmission_file/essay.docx",
        DRAFT.strip(),
        "Ana Silva_12_assignsubmission_file/essay.txt",
        DRAFT,
        "José_13_assignsubmission_onlinetext/onlinetext.html",
        DRAFT);
    room.run(new ImportCommand(), "./town.zip", "-o", "./class");
    for (String stem :
        List.of("class/town/Ana Silva (moodle 11)", "class/town/Ana Silva (moodle 12)")) {
      room.write(stem + ".revised.txt", REVISED);
      comment(stem, "Use <b> less.\\nTR 6 CC 5 LR 6 GRA 5");
    }
  }

  private void comment(String stem, String text) throws IOException {
    room.write(
        stem + ".emendo.json",
        "{\"version\": 1, \"notes\": [{\"type\": \"comment\", \"value\": \"" + text + "\"}]}");
  }

  private List<String> entries(String name) throws IOException {
    try (ZipFile zip = new ZipFile(room.at(name).toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }
}
