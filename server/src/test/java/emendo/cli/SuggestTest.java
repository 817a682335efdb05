package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo;
import emendo.Emendo.Result;
import emendo.report.word.LibreOffice;
import emendo.workspace.word.Docx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuggestTest {
  private static final String ANA = "# My town\n\nI like it *becuase* the kids are freindly.\n";

  @TempDir Path folder;
  private Classroom room;

  @BeforeEach
  void enter() {
    room = new Classroom(folder);
  }

  @Test
  void aFirstPassCountsForNothingUntilItIsAcceptedAndThenTeaches() throws IOException {
    room.write("class/ana.md", ANA);
    room.write("class/ben.md", "Two kids were here, and they are freindly.\n");
    room.write("class/README.md", "Not an esay.\n");
    Files.write(room.at("class/cai.docx"), Docx.of("I stay *becuase* it rains.").bytes());

    assertThat(suggest().out())
        .isEqualTo(
            "class/ana.revised.md: 2 suggestions\nclass/ben.revised.md: 1 suggestion\nclass/cai.revised.docx: 1 suggestion\n");
    assertThat(room.at("class/ana.revised.md"))
        .hasContent(
            "# My town\n\nI like it *⟦becuase→because⟧* the kids are ⟦freindly→friendly⟧.\n");
    assertThat(Docx.part(room.at("class/cai.revised.docx"), "document"))
        .contains("w:author=\"Emendo\"", "because");
    Result untouched = room.run(new ExportCommand(), "./class");
    assertThat(untouched.out()).isEmpty();
    assertThat(untouched.err())
        .contains("Left out: 4 suggestions in class/ana.revised.md", "cai.docx is not marked yet");

    room.write(
        "class/ana.revised.md",
        "# My town\n\nI like it *⟦becuase→because⟧* the children are freindly.\n");
    assertThat(room.run(new ExportCommand(), "./class").out())
        .contains("children")
        .doesNotContain("because");
    suggest();
    assertThat(room.at("class/ana.revised.md")).content().endsWith("the children are freindly.\n");
    assertThat(room.at("class/ben.revised.md"))
        .hasContent("Two ⟦kids→children⟧ were here, and they are freindly.\n");

    room.write("class/ben.revised.md", "Two kids→children⟧ were here, and they are freindly.\n");
    assertThat(room.run(new CheckCommand(), "./class").err())
        .contains("line 1: half of a suggestion");
  }

  @Test
  void aStudentGetsHintsAndTheirOwnMistakesFirst() throws IOException {
    room.mark("class/town/ana", ANA, ANA.replace("kids", "children"));
    room.run(new HandoutCommand(), "./class", "-o", "./back", "--reveal", "hint");
    room.write("back/ana/holiday.md", "It was beatiful. We saw two kids.\n");
    room.write("back/ana/clean.md", "It was wonderful.\n");

    String hints = room.run(new CheckCommand(), "./back", "--suggest", "--no-encoder").out();
    assertThat(hints.substring(hints.indexOf("holiday.md")))
        .containsSubsequence(
            "Suggestion:",
            "Your tutor corrected this in 'My town'.",
            "Suggestion: Spelling",
            "2 suggestions in 2 drafts")
        .doesNotContain("children");
    assertThat(hints).contains("It finds only some mistakes");
    assertThat(room.at("back/ana/holiday.revised.md")).doesNotExist();
    assertThat(room.run(new CheckCommand(), "./back", "--suggest", "--format", "html").status())
        .isEqualTo(2);

    room.write("back/ana/emendo.toml", "[suggestions]\nstudents = false\n");
    assertThat(room.run(new CheckCommand(), "./back", "--suggest").err())
        .contains("switched suggestions off");
    room.write("back/ana/emendo.toml", "[chat]\nmodel = \"any\"\n");
    assertThat(room.run(new CheckCommand(), "./back", "--suggest").err())
        .contains("only an editor's own settings");
  }

  @Test
  void batchSuggestsWhatATrainedModelHasLearntEvenWithoutTheEncoder() throws IOException {
    room.write(
        "marking.m2",
        "S The kids are here .\nA 1 2|||RN|||children|||REQUIRED|||-NONE-|||0\n\n".repeat(4));
    room.run(new TrainCommand(), "--corpus", "./marking.m2", "--output", "./model");
    ProcessBuilder batch = Emendo.process(folder, "batch", "--model", "model", "--no-download");
    batch.environment().put("EMENDO_CACHE", room.at("cache").toString());
    Result result =
        Emendo.run(
            batch,
            "{\"id\": 1, \"draft\": \"Two kids ran. I stayed becuase it rained.\", \"suggest\": true}\n");
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .containsSubsequence(
            "\"children\"", "\"suggested\":true", "\"because\"", "models pull --suggestions");
  }

  @Test
  void nothingThatWaitsReachesAStudentOrAReport() throws IOException {
    room.mark(
        "class/town/ana",
        ANA.replace("kids", "childs"),
        "# My town\n\nI like it *⟦becuase→because⟧* the children are ⟦freindly→friendly⟧.\n");
    Docx.of("The childs stay becuase it rains.").write(room.at("class/town/cai.docx"));
    Docx.of("The [-childs-][+children+] stay [-Emendo:becuase-][+Emendo:because+] it rains.")
        .write(room.at("class/town/cai.revised.docx"));

    room.run(new HandoutCommand(), "./class", "-o", "./back");
    room.run(new PracticeCommand(), "./class", "-o", "./practice");
    room.run(new AnnotateCommand(), "./class", "-o", "./word");
    room.run(new CheckCommand(), "./class", "--pages", "./pages");
    List<String> seen = new ArrayList<>();
    for (String student : List.of("ana", "cai")) {
      seen.add(room.run(new CheckCommand(), "./back/" + student, "--format", "json").out());
      seen.add(Docx.entries(room.at("word/" + student + "/town.docx")).toString());
    }
    assertThat(room.filesIn("pages")).hasSizeGreaterThanOrEqualTo(2);
    for (String page : room.filesIn("pages")) {
      seen.add(Files.readString(room.at("pages/" + page)));
    }
    for (String format : List.of("text", "json", "sarif", "github", "html", "csv")) {
      seen.add(room.run(new CheckCommand(), "./class", "--format", format).out());
    }
    seen.add(room.run(new ExportCommand(), "./class").out());

    assertThat(seen)
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains("children")
                    .doesNotContain(
                        "friendly",
                        "⟦",
                        "\"because\"",
                        "it because",
                        "stay because",
                        ">because<",
                        "|because|"));
    assertThat(room.run(new CheckCommand(), "./practice", "--format", "json").out())
        .contains("childs")
        .doesNotContain("freindly", "becuase");
  }

  @Test
  void aWordFileKeepsEmendosNameThroughLibreOffice() throws IOException {
    Docx.of("I stay becuase it rains. They are freindly.")
        .with("settings", "<w:removePersonalInformation/>")
        .write(room.write("class/cai.docx", ""));
    suggest();
    Path revision = room.at("class/cai.revised.docx");
    assertThat(Docx.part(revision, "settings")).doesNotContain("removePersonalInformation");

    LibreOffice.convert(Files.createDirectory(room.at("office")), "docx", List.of(revision));
    Map<String, String> saved = Docx.entries(room.at("office/cai.revised.docx"));
    Files.write(revision, Docx.zip(saved));
    assertThat(room.run(new CheckCommand(), "./class").out()).contains("no corrections");

    // The first is accepted, and the second rejected.
    String deletion = "<w:del .*?</w:del>";
    String insertion = "<w:ins [^>]*>(.*?)</w:ins>";
    saved.put(
        "word/document.xml",
        saved
            .get("word/document.xml")
            .replaceFirst(deletion, "")
            .replaceFirst(insertion, "$1")
            .replaceAll(insertion + "|</?w:del(?: [^>]*)?>", "")
            .replace("w:delText", "w:t"));
    Files.write(revision, Docx.zip(saved));
    room.write("class/dan.md", "They are freindly. A freindly dog came.\n");
    suggest();

    assertThat(room.run(new ExportCommand(), "./class").out())
        .contains("|||because|||")
        .doesNotContain("friendly");
    assertThat(room.at("class/dan.revised.md"))
        .hasContent("They are freindly. A ⟦freindly→friendly⟧ dog came.\n");
  }

  @Test
  void rejectingEverythingByHandIsRememberedAndStartingAgainRejectsNothing() throws IOException {
    room.write("class/ana.md", ANA);
    suggest();
    Files.delete(room.at("class/ana.revised.md"));
    assertThat(suggest().out()).contains("2 suggestions");

    room.write("class/ana.revised.md", ANA);
    assertThat(suggest().out()).contains("0 suggestions");
    assertThat(suggest().out()).contains("0 suggestions");
  }

  @Test
  void theSwitchGoesWithTheHandoutOfItsAssignmentAlone() throws IOException {
    room.mark("class/exam/ana", ANA, ANA.replace("kids", "children"));
    room.write("class/exam/emendo.toml", "suggestions.students = false\n");
    room.mark("class/trip/ana", "We go home.\n", "We went home.\n");
    room.run(new HandoutCommand(), "./class", "-o", "./back");
    room.write("back/ana/exam/second.md", ANA);
    room.write("back/ana/trip/second.md", ANA);

    Result result = room.run(new CheckCommand(), "./back", "--suggest", "--no-encoder");

    assertThat(result.err())
        .containsOnlyOnce("switched suggestions off")
        .contains("exam/second.md");
    assertThat(result.out())
        .contains(
            "trip/second.md: 3 suggestions", "exam/ana.draft.md: 0 corrections and 1 improvement");
  }

  @Test
  void whatCannotBeReadIsNamedAndStopsNoOtherEssay() throws IOException {
    room.write("class/ana.md", ANA);
    room.write("class/ben.pdf", "%PDF-1.4");
    room.write("class/cai.docx", "x");
    room.write("class/dan.md", "It is a long day. ".repeat(1200));

    Result result = suggest();

    assertThat(result.out()).isEqualTo("class/ana.revised.md: 2 suggestions\n");
    assertThat(result.err()).contains("ben.pdf", "cai.docx", "the limit is 5,000");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void aSavedListOfSuggestionsIsNobodysEssay() throws IOException {
    room.write("class/ana.md", ANA);
    for (int run = 0; run < 2; run++) {
      assertThat(
              room.run(
                      new CheckCommand(),
                      "./class",
                      "--suggest",
                      "--no-encoder",
                      "-o",
                      "./class/hints.txt")
                  .status())
          .isZero();
    }
    assertThat(suggest().out()).isEqualTo("class/ana.revised.md: 2 suggestions\n");
  }

  @Test
  void correctionsLoadNoSourceOfSuggestions() throws IOException {
    room.mark("class/ana", ANA, ANA.replace("kids", "children"));
    ProcessBuilder check = Emendo.process(folder, "check", "class");
    check.command().add(1, "-Xlog:class+load:file=classes.log");

    assertThat(Emendo.run(check, "").out()).contains("1 improvement");
    assertThat(Files.readAllLines(room.at("classes.log")))
        .anyMatch(line -> line.contains(" emendo.correction.Corrector "))
        .noneMatch(
            line ->
                line.matches(".* (org\\.languagetool|ai\\.djl|emendo\\.suggestion\\.Suggester).*"));
  }

  private Result suggest() {
    return room.run(new SuggestCommand(), "./class", "--no-encoder");
  }
}
