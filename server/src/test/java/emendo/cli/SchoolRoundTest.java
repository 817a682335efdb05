package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two weeks from each service's download to its upload, into the same folders. */
class SchoolRoundTest {
  private static final String ANA = "My brother have a dog.";
  private static final String BO = "Our town have a big park.";

  @ParameterizedTest
  @ValueSource(strings = {"Moodle", "Classroom", "Forms"})
  void aClassStaysOneClass(String service, @TempDir Path folder) throws IOException {
    Classroom room = new Classroom(folder);
    for (int week = 1; week <= 2; week++) {
      String name = "Essay " + week;
      succeeds(room.run(new ImportCommand(), download(room, service, week), "-o", "./class"));
      for (String file : room.filesIn("class/" + name)) {
        Path path = room.at("class/" + name + "/" + file);
        if (file.contains(".revised.")) {
          Files.writeString(
              path, Files.readString(path).replace("have", "has") + "\n\nTR 6 CC 5 LR 6 GRA 5\n");
        }
      }
      succeeds(room.run(new AnnotateCommand(), "./class", "-o", "./class/word"));
      succeeds(room.run(new HandoutCommand(), "./class", "-o", "./class/handouts"));
      if (service.equals("Moodle")) {
        succeeds(room.run(new AnnotateCommand(), "./class/" + name, "-o", "./up.zip"));
        room.write(
            "sheet.csv",
            "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade),Feedback comments\n"
                + "Participant %d1,Ana Silva,,,9.00,-,".formatted(week));
        assertThat(
                room.run(new CheckCommand(), "./class", "--grading-worksheet", "./sheet.csv").out())
            .contains("\"Ana Silva\",\"\",\"5.50\"");
      }
    }
    assertThat(room.filesIn("class/word"))
        .containsExactly(
            "Ana Silva/Essay 1.docx", "Ana Silva/Essay 2.docx", "Bo Chen/Essay 1.docx");
    List<String> rows =
        room.run(new CheckCommand(), "./class", "--format", "grades")
            .out()
            .replace("\"", "")
            .lines()
            .skip(1)
            .toList();
    assertThat(rows)
        .map(row -> String.join(",", List.of(row.split(",", -1)).subList(0, 4)))
        .containsExactly(
            "Ana Silva,Essay 1,marked,TR 6 CC 5 LR 6 GRA 5",
            "Bo Chen,Essay 1,marked,TR 6 CC 5 LR 6 GRA 5",
            "Ana Silva,Essay 2,marked,TR 6 CC 5 LR 6 GRA 5",
            "Bo Chen,Essay 2,nothing handed in,");
  }

  /** Bo hands nothing in in the second week. */
  private static String download(Classroom room, String service, int week) throws IOException {
    String title = "Essay " + week;
    if (service.equals("Forms")) {
      room.write(
          title + " (Responses).csv",
          "Timestamp,Email Address,Name,Write.\n3/1/2025 9:00:00,ana@x.org,Ana Silva,"
              + ANA
              + (week == 1 ? "\n3/1/2025 9:05:00,bo@x.org,Bo Chen," + BO : ""));
      return "./" + title + " (Responses).csv";
    }
    String name =
        service.equals("Moodle")
            ? "%s_" + week + "%d_assignsubmission_file/essay.docx"
            : "%s - " + title + ".docx";
    List<String> entries =
        List.of(name.formatted("Ana Silva", 1), ANA, name.formatted("Bo Chen", 2), BO);
    room.download(title + ".zip", entries.subList(0, week == 1 ? 4 : 2).toArray(String[]::new));
    return "./" + title + ".zip";
  }

  private static void succeeds(Result result) {
    assertThat(result.err()).isEmpty();
    assertThat(result.status()).isZero();
  }
}
