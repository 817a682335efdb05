package emendo.report;

import static emendo.report.Fixtures.answer;
import static emendo.report.Fixtures.essay;
import static emendo.report.Fixtures.report;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CsvReportTest {
  @Test
  void hasOneRowForEachFinding() {
    String csv =
        CsvReport.write(
            report(
                essay("trip", "lucía", "Hi. We met, \"by chance\",\n[to -> at | RT] a café."),
                answer("bo", "A man sits.", "[+A man] sits [-in a blue hat].", true)));
    assertThat(csv.getBytes(UTF_8)).startsWith(0xEF, 0xBB, 0xBF);
    List<Map<String, String>> rows = rows(csv);
    assertThat(rows).hasSize(2);
    assertThat(rows.get(0))
        .containsAllEntriesOf(
            Map.of(
                "student",
                "lucía",
                "assignment",
                "trip",
                "line",
                "2",
                "column",
                "1",
                "code",
                "RT",
                "original",
                "to",
                "replacement",
                "at",
                "sentence",
                "We met, \"by chance\", to a café.",
                "words",
                "8"));
    assertThat(rows.get(1))
        .containsAllEntriesOf(
            Map.of(
                "student",
                "bo",
                "kind",
                "missing",
                "question",
                "What else is there?",
                "expected",
                "in a blue hat",
                "coverage",
                "50%"));
  }

  @Test
  void aFormulaKeepsItsText() {
    assertThat(rows(CsvReport.write(report(essay("[=1+1 -> -2 | S]")))).get(0))
        .containsEntry("original", "'=1+1")
        .containsEntry("replacement", "'-2");
  }

  private static List<Map<String, String>> rows(String csv) {
    return CsvReader.builder().ofNamedCsvRecord(csv.substring(1)).stream()
        .map(row -> row.getFieldsAsMap())
        .toList();
  }
}
