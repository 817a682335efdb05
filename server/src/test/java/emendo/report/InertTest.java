package emendo.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import de.siegmar.fastcsv.reader.CsvReader;
import emendo.report.page.ClassPage;
import emendo.report.page.StudentPage;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Users' text stays text in every format. */
class InertTest {
  private static final String CONTROL = "[\\p{Cc}\\u202E&&[^\\n\\r]]";
  private static final String INLINE_COMMAND = "##(vso)?\\[";

  static Stream<String> texts() {
    List<String> bits =
        List.of(
            "#", "##", "[", "::", ":", " ", "\n", "\r", "\033", "=", ";", "\"", "<b>", "a", "error",
            "%");
    Random random = new Random(6);
    return Stream.concat(
        Fixtures.ACTIVE_TEXTS.stream(),
        Stream.generate(() -> random.ints(7, 0, bits.size()).mapToObj(bits::get).collect(joining()))
            .limit(60));
  }

  @ParameterizedTest(name = "text {index}")
  @MethodSource("texts")
  void inLogsAndTerminals(String text) {
    Report report = everywhere(text);
    for (String output :
        List.of(
            TextReport.write(report, false), JsonReport.write(report), CsvReport.write(report))) {
      assertThat(output)
          .doesNotContainPattern(CONTROL)
          .doesNotContainPattern(INLINE_COMMAND)
          .doesNotContainPattern("(?m)^\\s*::");
    }
    String annotations = GitHubReport.write(report);
    assertThat(annotations).doesNotContainPattern(CONTROL).doesNotContainPattern(INLINE_COMMAND);
    assertThat(
            annotations
                .lines()
                .map(line -> line.replaceFirst(" file=[^:,]*(,\\w+=\\d+)*,title=[^:,]*::.*", "")))
        .containsExactly(
            "::error", "::warning", "::notice", "::notice", TextReport.summary(report));
  }

  @ParameterizedTest(name = "text {index}")
  @MethodSource("texts")
  void inJsonItComesBackExactly(String text) {
    JsonObject pair =
        JsonParser.parseString(JsonReport.write(everywhere(text)))
            .getAsJsonObject()
            .getAsJsonArray("pairs")
            .get(0)
            .getAsJsonObject();
    assertThat(
            pair.getAsJsonArray("corrections")
                .get(0)
                .getAsJsonObject()
                .get("original")
                .getAsString())
        .isEqualTo(text);
  }

  @ParameterizedTest(name = "text {index}")
  @MethodSource("texts")
  void inASpreadsheetWithEitherSeparator(String text) {
    String csv = CsvReport.write(everywhere(text)).substring(1);
    assertThat(
            CsvReader.builder().ofCsvRecord(csv).stream().flatMap(row -> row.getFields().stream()))
        .noneMatch(cell -> cell.matches("\\s*[=+@-].*"));
    assertThat(csv).doesNotContainPattern(";[ \"]*[=+@-]").hasLineCount(3);
  }

  @ParameterizedTest(name = "text {index}")
  @MethodSource("texts")
  void inPages(String text) {
    assertThat(tags(StudentPage.write(Fixtures.everywhere(text))))
        .isSubsetOf(tags(StudentPage.write(Fixtures.everywhere("plain"))));
    assertThat(tags(ClassPage.write(everywhere(text))))
        .isSubsetOf(tags(ClassPage.write(everywhere("plain"))));
  }

  private static List<String> tags(String page) {
    return Jsoup.parse(page).getAllElements().stream()
        .map(
            element ->
                element.parents().size()
                    + element.tagName()
                    + element.attributes().asList().stream().map(each -> each.getKey()).toList())
        .toList();
  }

  private static Report everywhere(String text) {
    return new Report(
        List.of(Fixtures.everywhere(text)),
        List.of(new Report.Failure(null, text, text, true)),
        List.of(new Report.Unchecked(text, null, text)));
  }
}
