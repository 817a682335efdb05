package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo;
import emendo.Emendo.Result;
import emendo.workspace.word.Docx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        .contains("ana.revised.md holds 2 suggestions", "cai.docx is not marked yet");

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

  private Result suggest() {
    return room.run(new SuggestCommand(), "./class", "--no-encoder");
  }
}
