package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.writer.CsvWriter;
import emendo.Emendo.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The spreadsheets of Google Forms and Microsoft Forms, as they are downloaded and saved again. */
class FormImportTest {
  private static final String REFERENCE =
      "1. What do bees make?\nHoney.\n\n2. Where do they live? Explain.\nIn a hive.\n";

  private Classroom room;

  @BeforeEach
  void open(@TempDir Path folder) {
    room = new Classroom(folder);
  }

  @ParameterizedTest(name = "{0} {1} {3}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ,   | UTF-8          | José Núñez    | uuuu/MM/dd h:mm:ss a
          ;   | windows-1252   | Jürgen Groß   | dd.MM.uuuu HH:mm
          ,   | windows-1252   | Zoë O’Neil    | M/d/uu H:mm
          ;   | windows-1250   | Michał Wąsik  | uuuu-MM-dd HH:mm
          ;   | windows-1251   | Иван Петров   | dd.MM.uuuu H:mm
          ,   | x-MacRoman     | José García   | dd/MM/uuuu HH:mm
          tab | x-UTF-16LE-BOM | 王芳           | uuuu/M/d H:mm
          xls | UTF-8          | José Núñez    | uuuu-MM-dd HH:mm
          """)
  void aFormGivesTheSameClassHoweverItWasSaved(
      String separator, Charset encoding, String name, String dates) throws IOException {
    IntFunction<String> day =
        n ->
            LocalDateTime.of(2025, 3, n, 14, 5)
                .format(DateTimeFormatter.ofPattern(dates, Locale.US));
    List<List<String>> rows =
        List.of(
            List.of(
                "Timestamp", "Email Address", "Your name", "Class", "Say where, and why; write."),
            List.of(
                day.apply(20),
                "Ana@x.org",
                "Ana Silva",
                "7a",
                "Second try; \"better\", I hope.\r\n\r\nBye."),
            List.of(day.apply(3), "ana@x.org", "Ana Silva", "7a", "My first try was this."),
            List.of(day.apply(4), "ana2@x.org", "Ana Silva", "7a", "I am the other Ana."),
            List.of(day.apply(5), "jo@x.org", name, "7a", "=I live by the sea."),
            List.of(day.apply(6), "di@x.org", "Di", "7a", " "));
    String file = "Town (Responses)" + (separator.equals("xls") ? ".xlsx" : ".csv");
    Files.write(
        room.at(file),
        separator.equals("xls")
            ? workbook(rows)
            : csv(rows, separator.equals("tab") ? '\t' : separator.charAt(0)).getBytes(encoding));
    Result result = importTo("./" + file);
    assertThat(room.work("class"))
        .containsExactlyInAnyOrder(
            "Ana Silva (ana@x.org) / Town: Second try; \"better\", I hope.\n\nBye.",
            "Ana Silva (ana2@x.org) / Town: I am the other Ana.",
            name + " / Town: =I live by the sea.");
    assertThat(result.err())
        .contains("Row 3 (Ana Silva) was passed over", "Row 6 (Di) was passed over", "D \"Class\"");
    assertThat(result.status()).isZero();
  }

  @Test
  void anyTextSurvivesAnySeparator() throws IOException {
    Random random = new Random(16);
    List<String> pieces = List.of("word", " ", ",", ";", "\t", "\"", "\n", "é", "😀", "sep=");
    for (int round = 0; round < 30; round++) {
      String text =
          "A"
              + random
                  .ints(30, 0, pieces.size())
                  .mapToObj(pieces::get)
                  .collect(Collectors.joining())
              + ".";
      List<List<String>> rows =
          List.of(List.of("Name", "Essay, long; or short"), List.of("Ana", text));
      room.write(round + ".csv", csv(rows, ",;\t".charAt(round % 3)));
      importTo("./" + round + ".csv");
      assertThat(room.at("class/" + round + "/Ana.draft.txt"))
          .usingCharset(StandardCharsets.UTF_8)
          .hasContent(text);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ID,Start time,Completion time,Email,Name,Total points,Name2,Where do they live?,Points - Where do they live?,What do bees make?,Feedback - What do bees make?\n1,3/1/25 9:00,3/1/25 9:09,anonymous,,2,Ana Silva,\"In:\n1. a hive\",1,Honey.,Good",
        "sep=;\nID;Heure de début;Heure de fin;Courriel;Nom;Q2;Q1\n1;45717,4;45717,5;ana@x.org;Ana Silva;In: 1. a hive;Honey.",
        "Timestamp,Total score,Last name,First name,1. what do the bees make,1. what do the bees make [Score],Where do they live? Explain.\n2025/03/01 9:00:00 AM GMT+1,1.00 / 2,Silva,Ana,Honey.,-- / 1,In: 1. a hive"
      })
  void columnsAreMatchedToTheQuestionsOfTheReferenceInTheClass(String csv) throws IOException {
    room.write("class/reading/bees.reference.md", REFERENCE);
    room.write("class/other.reference.md", "1. Who is Martha?\nA keeper.\n");
    room.write("form.csv", csv);
    Result result =
        csv.contains("Q2")
            ? importTo("./form.csv", "--reference", "./class/reading/bees.reference.md")
            : importTo("./form.csv");
    assertThat(result.err()).isEmpty();
    assertThat(room.work("class/reading"))
        .containsExactly("Ana Silva / bees: Q1. Honey.\n\nQ2. In: 1. a hive");
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Name,Essay/Bo,One./bo,Two.         | --repeats     | --repeats last              | Bo / form: Two.
          Name,Essay/Bo,One./Bo,Two.         | --repeats     | --repeats all               | Bo (2) / form: Two.; Bo / form: One.
          Who,Essay/Bo,I live by the sea.    | --name        | --name who                  | Bo / form: I live by the sea.
          Essay,Age/I live by the sea.,9     | --anonymous   | --anonymous                 | Row 2 / form: I live by the sea.
          Name,Town,Trip/Bo,A town.,A trip.  | --column      | --column C                  | Bo / form: A trip.
          Name,X,Y/Bo,A hive.,Honey.         | --reference   | --column Y --column X --reference ./key.md | Bo / key: Q1. Honey.  Q2. A hive.
          """)
  void whatIsAmbiguousIsAskedByAFlag(String csv, String flag, String answer, String work)
      throws IOException {
    room.write("key.md", REFERENCE);
    room.write("form.csv", csv.replace('/', '\n'));
    Result asked = importTo("./form.csv");
    assertThat(asked.err()).contains(flag);
    assertThat(asked.status()).isEqualTo(2);
    assertThat(room.at("class")).doesNotExist();
    assertThat(importTo(("./form.csv " + answer).split(" ")).status()).isZero();
    assertThat(String.join("; ", room.work("class")).replace('\n', ' ')).isEqualTo(work);
  }

  @Test
  void anEncodingThatCannotBeToldIsAskedFor() throws IOException {
    Files.write(room.at("form.csv"), "氏名,作文\n山田太郎,I live here.".getBytes("Shift_JIS"));
    assertThat(importTo("./form.csv").err()).contains("--encoding");
    importTo("./form.csv", "--encoding", "Shift_JIS");
    assertThat(room.work("class")).containsExactly("山田太郎 / form: I live here.");
  }

  @Test
  void aTypedNameStaysAFileNameAndGooglesZipIsOpened() throws IOException {
    room.download(
        "Town.csv.zip",
        "Town.csv",
        "Name,Essay\n../../x,One.\nana.revised,Two.\n" + "é".repeat(300) + ",Three.");
    assertThat(importTo("./Town.csv.zip").status()).isZero();
    assertThat(room.filesIn("class/Town")).hasSize(6);
    assertThat(room.work("class")).hasSize(3);
    assertThat(importTo("./Town.csv.zip").err()).contains("no new work");
  }

  private Result importTo(String... arguments) {
    return room.run(
        new ImportCommand(),
        Stream.concat(Stream.of(arguments), Stream.of("-o", "./class")).toArray(String[]::new));
  }

  private static String csv(List<List<String>> rows, char separator) throws IOException {
    StringWriter text = new StringWriter();
    try (CsvWriter writer = CsvWriter.builder().fieldSeparator(separator).build(text)) {
      rows.forEach(writer::writeRecord);
    }
    return text.toString();
  }

  private static byte[] workbook(List<List<String>> rows) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (XSSFWorkbook book = new XSSFWorkbook()) {
      Sheet sheet = book.createSheet();
      for (List<String> cells : rows) {
        Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
        cells.forEach(cell -> row.createCell(row.getPhysicalNumberOfCells()).setCellValue(cell));
      }
      book.write(bytes);
    }
    return bytes.toByteArray();
  }
}
