package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import emendo.Emendo;
import emendo.Emendo.Result;
import emendo.Repository;
import emendo.workspace.git.Clone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
  private static final String DRAFT = "# Summer\n\nShe *enjoys* to swim.\n";
  private static final String REVISED = "# Summer\n\nShe *enjoys* swimming.\n";

  @TempDir private Path folder;

  @BeforeEach
  void writeAPair() throws IOException {
    Files.writeString(folder.resolve("ana.md"), DRAFT);
    Files.writeString(folder.resolve("ana.revised.md"), REVISED);
  }

  @Test
  void reviewsTheCurrentFolderAndGatesOnTheCount() {
    Result result = check("--max-findings", "0");
    assertThat(result.out())
        .startsWith("ana.md:3:14: Verb form [FV]\n")
        .endsWith("1 correction in 1 pair.\n")
        .doesNotContain("\033");
    assertThat(result.err()).isEqualTo("emendo: 1 finding, and --max-findings is 0.\n");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aBadFileStopsNoOtherAndIsNamed() throws IOException {
    Files.write(folder.resolve("aaron.draft.txt"), new byte[] {0, 1, 2, 0, 0});
    Files.writeString(folder.resolve("aaron.revised.txt"), REVISED);
    Files.writeString(folder.resolve("cy.md"), DRAFT);
    Result result = check(".", "gone", "--format", "json");
    JsonObject report = JsonParser.parseString(result.out()).getAsJsonObject();
    JsonArray pairs = report.getAsJsonArray("pairs");
    assertThat(report.get("version").getAsInt()).isEqualTo(1);
    assertThat(pairs.get(0).toString())
        .startsWith("{\"draft\":\"ana.md\",\"revised\":\"ana.revised.md\"")
        .contains(
            "\"kind\":\"error\",\"start\":23,\"end\":30,\"original\":\"to swim\",\"replacement\":\"swimming\",\"code\":\"FV\"",
            "\"line\":3,\"column\":14");
    assertThat(pairs.get(1).toString())
        .contains("\"draft\":\"aaron.draft.txt\"", "\"error\"")
        .doesNotContain("corrections");
    assertThat(report.get("unchecked").toString()).contains("cy.md");
    assertThat(report.get("errors").toString()).contains("gone does not exist");
    assertThat(result.err())
        .contains("emendo: aaron.draft.txt is not a text file", "emendo: gone does not exist");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void correctionsArePrintedWhenTheQuestionModelsAreMissing() throws IOException {
    Files.writeString(folder.resolve("park.reference.md"), "A man in a blue hat plays a guitar.");
    Files.writeString(folder.resolve("park.answer.md"), "A man plays a guitar.");
    ProcessBuilder process = Emendo.process(folder, "check", "--no-download");
    process.environment().put("EMENDO_CACHE", folder.resolve(".cache").toString());
    Result result = Emendo.run(process, "");
    assertThat(result.out()).contains("Verb form").endsWith("1 file could not be reviewed.\n");
    assertThat(result.err()).contains("park.answer.md");
    assertThat(result.status()).isEqualTo(3);
  }

  @Test
  void gatesEachAnswerOnItsCoverage() throws IOException {
    Files.writeString(folder.resolve("key.txt"), "A man in a blue hat plays a guitar.");
    Files.writeString(folder.resolve("short.txt"), "A man plays.");
    Files.writeString(folder.resolve("full.txt"), "A man in a blue hat plays a guitar.");
    Result result =
        check(
            "--reference",
            "key.txt",
            "--answer",
            "short.txt",
            "--answer",
            "full.txt",
            "--min-coverage",
            "0.9");
    assertThat(result.out())
        .startsWith("short.txt:1:")
        .contains("?\n")
        .containsPattern("full.txt: (\\d) of \\1 point")
        .doesNotContain("ana.md");
    assertThat(result.err()).contains("short.txt has a coverage of").doesNotContain("full.txt");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aClassGetsItsPagesAndTheSameBytesEachTime() throws IOException {
    for (String run : new String[] {"first", "second"}) {
      Result result =
          Emendo.run(
              Repository.ROOT,
              "check",
              "samples/class",
              "--only",
              "corrections",
              "--exclude",
              "2-*",
              "--output",
              folder.resolve(run + ".html").toString(),
              "--pages",
              folder.resolve(run).toString());
      assertThat(result.status()).isZero();
      assertThat(result.out()).isEmpty();
      assertThat(result.err()).contains("in 7 pairs. 1 file not checked.", "Wrote 7 pages");
    }
    assertThat(folder.resolve("first.html")).hasSameBinaryContentAs(folder.resolve("second.html"));
    assertThat(
            Jsoup.parse(folder.resolve("first.html"))
                .select("#trend thead .n, #not-marked b")
                .eachText())
        .containsExactly("1. My town", "3. Phones", "Omar · 3. Phones");
    assertThat(folder.resolve("first/jun/1-my-town.html"))
        .content()
        .contains("Jun · 1. My town")
        .doesNotContain("Amara", "Omar", "per 100");
  }

  @Test
  void aPageShowsProseAndRespectsWhatIsHidden() {
    String page =
        check(
                "--draft",
                "ana.md",
                "--revised",
                "ana.revised.md",
                "--format",
                "html",
                "--reveal",
                "type")
            .out();
    assertThat(Jsoup.parse(page).select(".text mark, .card .title").eachText())
        .containsExactly("to swim", "Verb form FV");
    assertThat(page).doesNotContain("swimming");
  }

  @Test
  void aSuggestionThatWaitsOnABranchIsNoCorrection() throws IOException {
    Clone.init(folder)
        .write("town.md", "It is ⟦a→an⟧ old and beatiful town.")
        .commit()
        .write("town.md", "It is an old and ⟦beatiful→beautiful⟧ town.");

    assertThat(check("--base", "HEAD").out())
        .contains("1 correction in 1 pair")
        .doesNotContain("Spelling");
  }

  @Test
  void explainsWhatABranchCorrectedAtTheNewPositions() throws IOException {
    Clone clone = Clone.init(folder).commit();
    assertThat(check("--base", "HEAD"))
        .isEqualTo(new Result(0, "No changed prose to review.\n", ""));
    clone
        .git("mv", "ana.md", "summer.md")
        .write("summer.md", "\n\n" + REVISED)
        .write("winter.md", "It is cold.")
        .commit();
    Result result = check("--base", "HEAD~1", "--format", "github");
    assertThat(result.out().lines().map(line -> line.replaceFirst("(?<=.)::.*", "")))
        .containsExactly(
            "::notice file=summer.md,line=5,endLine=5,col=14,endColumn=21,title=Verb form [FV]",
            "::notice file=winter.md,title=Not checked",
            "1 correction in 1 pair. 1 file not checked.");
    assertThat(result.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --exclude *.revised.md  | No pair found
      --only questions        | No pair found
      --draft ana.md          | --draft and --revised go together
      --min-coverage 80       | from 0 to 1
      --output ana.revised.md | is one of the texts to review
      --output report.docx    | emendo annotate
      --base HEAD             | git
      """)
  void badUsageSaysWhyAndChangesNothing(String arguments, String message) {
    Result result = check(arguments.split(" "));
    assertThat(result.err()).contains(message).hasLineCount(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.status()).isEqualTo(2);
    assertThat(folder.resolve("ana.revised.md")).hasContent(REVISED);
  }

  @Test
  void aMistypedOptionGetsASuggestion() {
    Result result = check("--formt", "json");
    assertThat(result.err()).contains("--formt", "--format", "check --help").hasLineCount(3);
    assertThat(result.status()).isEqualTo(2);
  }

  private Result check(String... arguments) {
    return Emendo.run(
        folder, Stream.concat(Stream.of("check"), Stream.of(arguments)).toArray(String[]::new));
  }
}
