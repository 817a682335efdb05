package emendo.correction.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
  private static final Path PAGE = Repository.ROOT.resolve("docs/error-codes.md");
  private static final String FIRST_ENTRY = "\n## TV\n";

  @Test
  void theManualHasEveryEntry() throws IOException {
    String page = Files.readString(PAGE);
    String expected =
        page.substring(0, page.indexOf(FIRST_ENTRY))
            + Catalogue.entries().stream()
                .map(CatalogueTest::section)
                .collect(Collectors.joining());
    if (Boolean.getBoolean("emendo.rewrite")) {
      Files.writeString(PAGE, expected);
    }

    assertThat(Files.readString(PAGE))
        .as("docs/error-codes.md; -Demendo.rewrite=true brings it up to date")
        .isEqualTo(expected);
  }

  private static String section(CodeEntry entry) {
    String[] example = entry.example().split(" → ", -1);
    String related =
        entry.covers().isEmpty()
            ? CodeSheet.classroom()
                .entryFor(entry.code())
                .map(group -> "- Classroom code: " + link(group.code()) + "\n")
                .orElse("")
            : entry.covers().stream()
                .map(CatalogueTest::link)
                .collect(Collectors.joining(", ", "- Classroom code for ", "\n"));
    return "\n## %s\n\n**%s.** %s\n\n- Before: %s\n- After: %s\n%s"
        .formatted(entry.code(), entry.title(), entry.rule(), example[0], example[1], related);
  }

  private static String link(String code) {
    return "[%s](#%s)".formatted(code, code.toLowerCase(Locale.ROOT));
  }

  @Test
  void everyAnchorLeadsToOneHeading() throws IOException {
    List<String> headings =
        Files.readAllLines(PAGE).stream()
            .filter(line -> line.startsWith("## "))
            .map(line -> line.substring(3).toLowerCase(Locale.ROOT).replace(' ', '-'))
            .toList();
    CodeEntry own = new CodeEntry("Zeit", "Zeitform", "", "", "", List.of("TV"));

    assertThat(headings)
        .doesNotHaveDuplicates()
        .containsAll(Catalogue.entries().stream().map(CodeEntry::anchor).toList())
        .contains(own.anchor());
  }

  @Test
  void whatShowsBeforeTheAnswerQuotesNoWordThatCouldBeIt() {
    assertThat(Catalogue.entries())
        .allSatisfy(
            entry -> {
              assertThat(entry.title()).isNotBlank().doesNotContain("\"");
              assertThat(entry.hint()).isNotBlank().doesNotContain("\"");
            });
  }

  @ParameterizedTest
  @CsvSource({"Vform, VF", "ArtOrDet, Art", "M:DET, MD", "R:VERB:TENSE, TV", "U:OTHER, U"})
  void findsTheNearestEntryToAnotherCorpussLabel(String label, String code) {
    assertThat(Catalogue.find(label)).map(CodeEntry::code).contains(code);
  }
}
