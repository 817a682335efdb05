package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.inference.StandInHub;
import emendo.workspace.SuggestionLog;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SuggestionsTest extends ServerFixture {
  @Test
  void aTutorDecidesOnEachAndTheClassLearnsAtOnce() throws IOException {
    write("emendo.toml", "[suggestions]\nencoder = false\n");
    editor.setTutor(true);
    Tab ana = create("ana.md", "I like it becuase the kids are freindly. It is beatiful.");
    editor.run("emendo.suggest", Map.of("uri", ana.uri));
    Tab first = editor.open(folder.resolve("ana.revised.md"));
    Tab ben = create("ben.md", "Two kids were here.");
    editor.run("emendo.suggest", Map.of("uri", ben.uri));
    Tab second = editor.open(folder.resolve("ben.revised.md"));
    editor.server.await(
        () -> assertThat(first.summary()).isEqualTo("0 corrections, 3 suggestions"));
    assertThat(ana.diagnostics()).isEmpty();

    editor.run(
        "emendo.acceptSuggestion", Map.of("uri", first.uri, "range", first.cursor("becuase")));
    first.choose("freindly", "Reject");
    first.replace("kids", "children");
    editor.run("emendo.acceptAllSuggestions", Map.of("uri", first.uri));
    assertThat(first.text())
        .isEqualTo("I like it because the children are freindly. It is beautiful.");
    editor.run("emendo.suggest", Map.of("uri", first.uri));
    assertThat(first.text()).doesNotContain("→");

    second.awaitMarked("Two [kids|RN] were here.");
    assertThat(second.messages().get(0)).contains("You corrected this in 'ana'.");
    second.choose("kids", "Reject");
    second.awaitMarked("Two kids were here.");
  }

  @Test
  void aStudentGetsAHintAndThenTheAnswerOnlyByAsking() throws IOException {
    write("emendo.toml", "[suggestions]\nencoder = false\n");
    editor.setTutor(false);
    Tab draft = create("holiday.md", "I stayed becuase it rained.");
    assertThat(draft.diagnostics()).isEmpty();
    draft.choose("stayed", "Check my draft");
    draft.awaitMarked("I stayed [becuase|S] it rained.");
    assertThat(draft.messages().get(0)).startsWith("Suggestion: Spelling");
    assertThat(draft.hover("becuase") + draft.actionTitles("becuase") + draft.rows())
        .doesNotContain("because");

    draft.choose("becuase", "Show the suggested answer");
    draft.choose("becuase", "Change to \"because\"");
    editor.server.await(
        () ->
            assertThat(draft.messages())
                .singleElement()
                .asString()
                .contains("finds only some mistakes"));
    draft.choose("stayed", "Stop checking");
    assertThat(draft.diagnostics()).isEmpty();
  }

  @Test
  void whatIsTakenOutByHandIsRejectedOnlyOnceItWasSaved() throws IOException {
    write("emendo.toml", "[suggestions]\nencoder = false\n");
    editor.setTutor(true);
    String text = "They are freindly. It is beatiful.";
    write("ana.md", text);
    Tab revision = create("ana.revised.md", text);
    assertThat(revision.diagnostics()).isEmpty();
    assertThat(folder.resolve(SuggestionLog.NAME)).doesNotExist();

    editor.run("emendo.suggest", Map.of("uri", revision.uri));
    revision.replace("⟦freindly→friendly⟧", "freindly");
    editor.run("emendo.suggest", Map.of("uri", revision.uri));
    revision.save();
    editor.server.await(
        () -> assertThat(folder.resolve(SuggestionLog.NAME)).content().contains("friendly"));
    revision.replace("⟦freindly→friendly⟧", "freindly");
    editor.run("emendo.suggest", Map.of("uri", revision.uri));

    assertThat(revision.text()).isEqualTo("They are freindly. It is ⟦beatiful→beautiful⟧.");
  }

  @Test
  void aStudentCannotGetRoundTheSwitchOrReachTheRevision() throws IOException {
    editor.setTutor(false);
    write("exam/emendo.toml", "suggestions.students = false\n");
    Tab exam = create("exam/ana.md", "I stayed becuase it rained.");
    Tab marked = draft(DRAFT, REVISED);

    assertThatThrownBy(() -> editor.run("emendo.checkDraft", Map.of("uri", exam.uri)))
        .hasMessageContaining("switched suggestions off");
    for (Tab tab : List.of(exam, marked)) {
      assertThatThrownBy(() -> editor.run("emendo.suggest", Map.of("uri", tab.uri)))
          .hasMessageContaining("for tutors");
    }
  }

  @Test
  void theFirstSuggestionsNeedNoDownload() throws IOException {
    try (StandInHub hub = new StandInHub();
        Client asking =
            new Client(
                hub.serve(Client.process(), folder.resolve("cache")),
                Client.FULL,
                "{\"models\": {\"download\": \"ask\"}}")) {
      asking.willReply("Not now");
      Tab draft = asking.open(write("holiday.md", "I stayed becuase it rained."));
      asking.run("emendo.checkDraft", Map.of("uri", draft.uri));

      asking.server.await(
          () ->
              assertThat(draft.messages())
                  .anyMatch(it -> it.startsWith("Suggestion: Spelling"))
                  .anyMatch(it -> it.contains("not on this computer yet")));
      assertThat(asking.server.received("window/showMessageRequest")).hasSize(1);
      assertThat(hub.requests).isEmpty();
    }
  }
}
