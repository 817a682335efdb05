package emendo.cli;

import static emendo.workspace.word.Docx.p;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import emendo.Emendo;
import emendo.Emendo.Result;
import emendo.Repository;
import emendo.report.word.Annotated;
import emendo.report.word.LibreOffice;
import emendo.workspace.word.Docx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordCommandsTest {
  /** LibreOffice wrote it. */
  private static final Path SAMPLE = Repository.ROOT.resolve("samples/word/ines.docx");

  @TempDir private Path folder;

  @Test
  void anImportedFileGivesWhatItsOriginalGave() throws IOException {
    Files.copy(SAMPLE, folder.resolve("Ines.DOCX"));
    JsonObject inWord = onlyPair(run("check", "Ines.DOCX", "--format", "json"));
    assertThat(inWord.getAsJsonArray("corrections")).hasSize(10);
    assertThat(inWord.getAsJsonArray("corrections").get(5).toString())
        .contains("\"original\":\"potatos\",\"replacement\":\"potatoes\"", "\"paragraph\":6");
    assertThat(inWord.toString()).contains("We practised this one", "a more exact word?");

    assertThat(run("import").out().lines())
        .containsExactly("Ines.draft.txt", "Ines.revised.txt", "Ines.emendo.json");
    Result inText = run("check", "--format", "json");
    assertThat(withoutPlaces(onlyPair(inText))).isEqualTo(withoutPlaces(inWord));
    assertThat(inText.out()).contains("Its imported copy was reviewed in its place.");

    Files.writeString(folder.resolve("Ines.revised.txt"), "An hour's work.");
    Result again = run("import");
    assertThat(again.err()).contains("no new work");
    assertThat(again.status()).isZero();
    Files.setLastModifiedTime(folder.resolve("Ines.revised.txt"), FileTime.fromMillis(0));
    assertThat(run("import").err()).contains("the Word file has been marked since");
    assertThat(folder.resolve("Ines.revised.txt")).hasContent("An hour's work.");
  }

  @Test
  void importKeepsFoldersAndTakesUnmarkedEssaysAndNumberedAnswers() throws IOException {
    Docx.of("He go home.").write(folder.resolve("in/week 1/ana.docx"));
    Docx.of("He go.").write(folder.resolve("in/week 1/bo.docx"));
    Docx.of("He goes.").write(folder.resolve("in/week 1/bo.revised.docx"));
    String item = "<w:numPr><w:numId w:val='1'/></w:numPr>";
    for (String student : List.of("ana", "bo")) {
      Docx.of(p(item, "In Rome."), p(item, "By bus."))
          .with(
              "numbering",
              "<w:abstractNum w:abstractNumId='0'><w:lvl w:ilvl='0'/></w:abstractNum>"
                  + "<w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>")
          .write(folder.resolve("in/quiz.answer." + student + ".docx"));
    }
    Files.writeString(folder.resolve("in/quiz.reference.md"), "1. Where?\nIn Rome.\n");
    Result result = run("import", "in", "--output", "out");
    assertThat(result.err()).isEmpty();
    assertThat(result.out().lines()).hasSize(7).contains("out/quiz.reference.txt");
    assertThat(folder.resolve("out/week 1/ana.revised.txt")).hasContent("He go home.");
    assertThat(folder.resolve("out/week 1/bo.revised.txt")).hasContent("He goes.");
    assertThat(folder.resolve("out/quiz.answer.bo.txt")).hasContent("1. In Rome.\n\n2. By bus.");
  }

  @Test
  void annotateWritesAFileForEachStudentAndReplacesNone() throws IOException {
    Files.createDirectories(folder.resolve("soup"));
    Files.copy(SAMPLE, folder.resolve("soup/ines.docx"));
    Docx.of("He [-go-][+goes+].").write(folder.resolve("soup/bo.docx"));
    Docx.of("Not marked.").write(folder.resolve("soup/cy.docx"));
    Path earlier = Docx.of("Sent last week.").write(folder.resolve("out/bo/soup.docx"));
    byte[] before = Files.readAllBytes(earlier);

    Result result = run("annotate", "soup", "-o", "out", "--author", "tutor");
    assertThat(result.out()).isEqualTo("out/ines/soup.docx\n");
    assertThat(result.err())
        .contains("soup/cy.docx is not marked yet", "out/bo/soup.docx exists already");
    assertThat(result.status()).isEqualTo(2);
    assertThat(earlier).hasBinaryContent(before);
    assertThat(new Annotated(folder.resolve("out/ines/soup.docx")).comments()).hasSize(8 + 2);

    assertThat(run("annotate", "soup/ines.docx", "-o", "soup/ines.docx").status()).isEqualTo(2);
    assertThat(folder.resolve("soup/ines.docx")).hasSameBinaryContentAs(SAMPLE);
  }

  @Test
  void onlyMarkedEssaysAreHandedOutAndExported() throws IOException {
    Path week = Files.createDirectories(folder.resolve("week"));
    for (String name : List.of("ana.md", "bo.md", "bo.revised.md", "li.md", "README.md")) {
      Files.writeString(week.resolve(name), "He have a dog.");
    }
    Files.writeString(week.resolve("ana.revised.md"), "He has a dog.");
    assertThat(run("annotate", "week/ana.md", "-o", "word").status()).isZero();

    Result exported = run("export");
    assertThat(exported.out()).containsOnlyOnce("S He have");
    assertThat(exported.err().lines())
        .containsExactly(
            "emendo: week/bo.md is not marked yet, and was left out.",
            "emendo: week/li.md is not marked yet, and was left out.");
    assertThat(run("check").out()).contains("word/ana/week.docx", "Emendo wrote it as feedback");
    assertThat(run("handout", "-o", "none", "--focus", "SVA").err())
        .contains("The focus names SVA");
    assertThat(run("handout", "-o", "out", "--focus", "sva", "--codes", "classroom").out().lines())
        .containsExactly("out/ana");
  }

  @Test
  void libreOfficeSeesTheChangesAndComments() throws IOException {
    Files.writeString(folder.resolve("ana.md"), "# Summer\n\nShe enjoys to swim.\n");
    Files.writeString(folder.resolve("ana.revised.md"), "# Summer\n\nShe enjoys swimming.\n");
    assertThat(run("annotate", "-o", "copy.docx").status()).isZero();
    Document seen = LibreOffice.open(folder, List.of(folder.resolve("copy.docx"))).get(0);
    assertThat(seen.select("text|insertion, text|deletion")).hasSize(2);
    assertThat(seen.select("office|annotation").text()).contains("Verb form (FV)");
    assertThat(seen.select("[text:style-name=Title], [style:parent-style-name=Title]"))
        .isNotEmpty();
  }

  @Test
  void splittingAndJoiningParagraphsIsMarking() throws IOException {
    assertThat(run("annotate", Docx.fixture("content-controls").toString(), "-o", "a.docx").out())
        .isEqualTo("a.docx\n");
    assertThat(new Annotated(folder.resolve("a.docx")).paragraphs().toString())
        .contains("-¶", "+¶");
  }

  @Test
  void trackedChangesAreHandedOutAndExported() throws IOException {
    Docx.of("She enjoys {1 [-to swim-][+swimming+] 1} in [+Bo:the +]sea.")
        .comment(1, "Tutor", "Again!")
        .write(folder.resolve("summer/ana.docx"));
    assertThat(run("export", "summer", "--author", "Tutor").out())
        .startsWith("S She enjoys to swim in the sea .\nA 2 4|||FV|||swimming|||")
        .containsOnlyOnce("\nA ");
    assertThat(run("handout", "summer", "-o", "out").status()).isZero();
    assertThat(folder.resolve("out/ana/summer/ana.draft.txt"))
        .hasContent("She enjoys to swim in sea.");
    assertThat(run("check", "out").out()).contains("Tutor's comment: Again!", "2 corrections");
  }

  @Test
  void aBlankSheetInWordHoldsTheQuestionsAlone() throws IOException {
    Path reference = Repository.ROOT.resolve("samples/class/reading/quiz.reference.md");
    assertThat(run("worksheet", reference.toString(), "-o", "blank.docx").status()).isZero();
    assertThat(new Annotated(folder.resolve("blank.docx")).paragraphs())
        .hasSize(7)
        .startsWith(
            "Title: The lighthouse keeper",
            "Question: Q1. Where does Martha live?",
            "Answer: Answer: ");
  }

  private Result run(String... arguments) {
    return Emendo.run(folder, arguments);
  }

  private static JsonObject onlyPair(Result result) {
    assertThat(result.err()).isEmpty();
    JsonObject report = JsonParser.parseString(result.out()).getAsJsonObject();
    assertThat(report.getAsJsonArray("pairs")).hasSize(1);
    return report.getAsJsonArray("pairs").get(0).getAsJsonObject();
  }

  private static String withoutPlaces(JsonObject pair) {
    return pair.toString()
        .replaceAll("\"(draft|revised)\":\"[^\"]*\",|,\"(line|column|paragraph)\":\\d+", "");
  }
}
