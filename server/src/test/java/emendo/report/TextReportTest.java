package emendo.report;

import static emendo.report.Fixtures.answer;
import static emendo.report.Fixtures.essay;
import static emendo.report.Fixtures.report;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TextReportTest {
  @Test
  void readsLikeACompiler() {
    Report report =
        report(
            essay(
                "It was late. We arrived\r\n[to -> at | RT] [ -> the  | MD]airport. Then we slept."),
            answer("bo", "A man sits.", "[+A man] sits [-in a blue hat].", true));
    assertThat(TextReport.write(report, false))
        .isEqualTo(
            """
        trip/ana.draft.md:2:1: Wrong preposition [RT]
          | We arrived to airport.
          |            ^^ at
          = Write "at".

        trip/ana.draft.md:2:4: Missing determiner [MD]
          | We arrived to airport.
          |               ^ + the
          = Write "the".

        trip/ana.draft.md: 2 corrections in 10 words

        park.answer.bo.md:1:1: Something is missing [missing]
          | A man sits.
          | ^^^^^^^^^^^
          = What else is there?

        park.answer.bo.md: 1 of 2 points

        2 corrections, 1 question in 2 pairs.
        """);
  }

  @Test
  void caretsAllowForWideAndCombiningCharacters() {
    assertThat(TextReport.write(report(essay("東京 😀 cafe\u0301 [to -> at | RT] noon.")), false))
        .contains("\n  | " + " ".repeat(13) + "^^ at\n");
  }

  @Test
  void cutsAnEndlessSentenceAroundTheMistake() {
    String text =
        TextReport.write(
            report(essay("word ".repeat(5000) + "[to -> at | RT] " + "x".repeat(100_000))), false);
    assertThat(text.lines())
        .allMatch(line -> line.length() <= 100)
        .anyMatch(line -> line.matches("  \\| …word .* word to x+…"));
  }

  @Test
  void namesTheParagraphOfAWordFile() {
    ReviewedPair plain = essay("We arrived [to -> at | RT] noon.");
    Text word = new Text("ana.docx", plain.subject().prose(), offset -> 7);
    assertThat(
            TextReport.write(
                report(new ReviewedPair(word, word, plain.identity(), plain.findings(), false)),
                false))
        .startsWith("ana.docx: paragraph 7: Wrong preposition [RT]\n");
  }

  @Test
  void colourAddsNothingButColour() {
    Report report = report(essay("We arrived [to -> at | RT] noon."));
    String coloured = TextReport.write(report, true);
    assertThat(coloured).contains("\033[1;33mto\033[0m");
    assertThat(coloured.replaceAll("\033\\[[\\d;]+m", ""))
        .isEqualTo(TextReport.write(report, false));
  }

  @Test
  void aFailureNeverReadsAsACleanText() {
    Report report =
        new Report(
            List.of(), List.of(new Report.Failure(null, "a.md", "It is binary.", true)), List.of());
    assertThat(TextReport.write(report, false))
        .isEqualTo("Nothing was reviewed. 1 file could not be reviewed.\n");
  }
}
