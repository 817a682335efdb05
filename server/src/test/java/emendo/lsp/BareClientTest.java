package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An editor that announces nothing, and knows nothing of Emendo. */
class BareClientTest extends ServerFixture {
  @Override
  Client start() throws IOException {
    return new Client(Client.BARE);
  }

  @Test
  void itGetsPlainHoversAndNoMessageThatItDidNotAskFor() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    assertThat(draft.hover("to swim")).startsWith("Verb form (FV)").doesNotContain("*");
    draft.choose("She", "Open the revision");
    assertThat(editor.messages()).containsExactly("Open " + folder.resolve("essay.revised.md"));
    draft.choose("She", "Apply all");
    assertThat(draft.marked()).isEqualTo(REVISED);
    assertThat(editor.server.transcript())
        .doesNotContain(
            "\"emendo/",
            "window/showDocument",
            "codeLens/refresh",
            "workDoneProgress",
            "documentChanges");
  }

  @Test
  void itChoosesFromListsAndTypesIntoTheNotesFile() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    editor.willReply("^RV:", "RV", "AGV", "^Done");
    draft.choose("to swim", "Tutor: change the type");
    draft.choose("She", "Focus on");
    assertThat(draft.marked()).isEqualTo(MARKED.replace("FV", "RV").replace("[to|RT]", "to"));

    draft.choose("have", "Tutor: comment on \"have");
    Path notes = folder.resolve("essay.emendo.json");
    Files.writeString(
        notes, Files.readString(notes).replace("\"value\": \"\"", "\"value\": \"Again!\""));
    editor.server.await(() -> assertThat(draft.hover("have")).contains("Your tutor: Again!"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "null",
        "7",
        "[]",
        "{\"emendo\": null}",
        "{\"emendo\": [1]}",
        "{\"other\": {\"debounce\": \"x\"}}",
        "{\"emendo\": {\"debounce\": -1, \"corrections\": {\"reveal\": 4, \"focus\": [null, {}]}, \"questions.max\": \"many\"}}"
      })
  void oddSettingsDoNoHarm(String settings) throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    editor.configure(settings);
    assertThat(draft.marked()).isEqualTo(MARKED);
    assertThat(editor.messages()).hasSize(settings.contains("reveal") ? 4 : 0);
  }

  @Test
  void aSettingCountsAtOnce() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    editor.configure("{\"emendo\": {\"corrections\": {\"codes\": \"classroom\"}}}");
    assertThat(draft.marked()).contains("[have|SVA]", "[to|Prep]");
    editor.configure("{\"emendo\": {}}");
    assertThat(draft.marked()).isEqualTo(MARKED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git:/essay.draft.md?ref=HEAD",
        "",
        "no scheme",
        "file:///%",
        "file:///a%00b.md",
        "file:///",
        "file:///no/such/folder/a.draft.md"
      })
  void oddUrisDoNoHarm(String uri) {
    Tab odd = editor.open(uri, DRAFT);
    odd.append(" More.");
    assertThat(odd.hover("have")).isEmpty();
    assertThat(odd.diagnostics()).isEmpty();
  }

  @Test
  void positionsPastTheEndMeanTheEnd() throws IOException {
    Tab draft = draft(DRAFT, REVISED + " Bye.");
    Range past = new Range(new Position(0, 900), new Position(70, 5));
    editor.server.notify(
        "textDocument/didChange",
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(draft.uri, 2),
            List.of(new TextDocumentContentChangeEvent(past, " Bye."))));
    assertThat(draft.marked()).isEqualTo(MARKED);
    assertThat(draft.actions(past, new CodeActionContext(List.of())))
        .noneMatch(action -> action.getKind().equals("quickfix"));
  }

  @Test
  void aCommandThatCannotRunSaysWhy() {
    assertThatThrownBy(() -> editor.run("emendo.nothing", Map.of()))
        .hasMessageContaining("no command");
    assertThatThrownBy(() -> editor.run("emendo.focus", Map.of())).hasMessageContaining("\"uri\"");
    assertThatThrownBy(() -> editor.run("emendo.pair", Map.of("mode", List.of())))
        .hasMessageContaining("malformed");
    assertThatThrownBy(() -> editor.run("emendo.focus", Map.of("uri", "untitled:1")))
        .hasMessageContaining("no revision");
    assertThat(editor.messages()).hasSize(4);
  }
}
