package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.Emendo;
import emendo.text.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionTriggerKind;
import org.eclipse.lsp4j.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tutor has the last word on corrections. */
class TutorsNotesTest extends ServerFixture {
  @Test
  void notesSurviveEditsElsewhereAndCountInCheck() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    Tab revision = editor.open(folder.resolve("essay.revised.md"));
    editor.willReply("^RV:", "We did this on Monday.", "A good start.");
    revision.choose("swimming", "Tutor: change the type");
    draft.choose("have", "Tutor: comment on \"have");
    draft.choose("arrived to the air", "Tutor: dismiss");
    draft.choose("She", "Tutor: comment on the whole essay");

    for (Tab tab : List.of(draft, revision)) {
      tab.edit(Span.at(0), "Hello!\n\n");
      tab.replace("a dog", "a big dog");
      tab.save();
    }
    assertThat(draft.marked())
        .isEqualTo(
            "[Hello!|comment]\n\nShe enjoys [to swim|RV]. My brother [have|AGV] a big dog. We arrived to the airport.");
    assertThat(draft.hover("have")).contains("*Your tutor:* We did this on Monday.");
    assertThat(Emendo.run(folder, "check").out())
        .contains("RV", "We did this on Monday.", "A good start.")
        .doesNotContain("FV", "RT");
    assertThat(Emendo.run(folder, "export").out())
        .contains("|||RV|||swimming|||", "|||AGV|||has|||")
        .doesNotContain("|||RT|||");
  }

  @Test
  void marksComeFromTheClosingNoteOrFromOneCommand() throws IOException {
    write("emendo.toml", "marks.criteria = \"b2-first\"");
    Tab draft = draft(DRAFT, REVISED + "\n\nGood work. C 4\n");
    assertThat(draft.lensTitles()).containsExactly("Marks: C 4", "Your tutor: \"Good work.\"");

    editor.willReply("4 3 9 3", "4 3 2,5 3");
    draft.choose("have", "Tutor: give marks");
    assertThat(draft.lensTitles()).first().isEqualTo("Marks: C 4 CA 3 O 2.5 L 3");
    assertThat(Emendo.run(folder, "check", "--format=json").out()).contains("\"mark\": \"2.5\"");
  }

  @Test
  void correctionsJoinAndSplitAndANoteCanBeTakenBack() throws IOException {
    Tab draft = draft("My brother have two dog at home.", "My brother has two dogs at home.");
    draft.choose("have", "Tutor: join");
    assertThat(draft.marked()).matches("My brother \\[have two dog\\|\\w+] at home.");
    draft.choose("have", "Tutor: split");
    assertThat(draft.marked()).matches("My brother \\[have\\|\\w+] two \\[dog\\|\\w+] at home.");
    editor.willReply("^split");
    draft.choose("have", "Tutor: take back");
    draft.choose("have", "Change to \"has two dogs\"");
    assertThat(draft.marked()).isEqualTo("My brother has two dogs at home.");
  }

  @Test
  void unchangedWordsCanBeMarkedAndPraised() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    Tab revision = editor.open(folder.resolve("essay.revised.md"));
    editor.willReply("Which kind?", "");
    draft.selectAndChoose("a dog", "Tutor: mark these");
    revision.selectAndChoose("airport", "Tutor: praise");
    assertThat(draft.marked())
        .isEqualTo(
            MARKED.replace("a dog", "[a dog|marked]").replace("airport", "[airport|praise]"));
    assertThat(draft.messages())
        .contains("Look at this again. Your tutor: Which kind?", "Well done");
    assertThat(revision.marked()).contains("[a dog|marked]", "[airport|praise]");
  }

  @Test
  void theFocusShowsChosenTypesAndTheTutorStillSeesAll() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    Tab revision = editor.open(folder.resolve("essay.revised.md"));
    editor.willReply("Verb form", "none of them");
    draft.choose("She", "Focus on");
    assertThat(draft.marked()).isEqualTo(DRAFT.replace("to swim", "[to swim|FV]"));
    assertThat(revision.diagnostics()).hasSize(3);
    draft.choose("She", "Focus on");
    assertThat(draft.marked()).isEqualTo(MARKED);
  }

  @Test
  void aFocusNeverLooksLikeACleanTextAndSaysHowToUndoIt() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    editor.run("emendo.focus", Map.of("uri", draft.uri, "value", "FV"));
    assertThat(draft.summary()).isEqualTo("1 correction left, 2 more outside the focus");
    draft.replace("to swim", "swimming");
    draft.save();
    assertThat(draft.summary()).isEqualTo("None of these types, 2 more outside the focus");
    assertThat(draft.messages()).singleElement().asString().contains("Show all error types");
    assertThat(Emendo.run(folder, "check").out())
        .contains("The focus leaves out 2: to see all")
        .doesNotContain("0 corrections", "no corrections");
    draft.run(draft.lenses().get(0).getCommand());
    assertThat(draft.summary()).isEqualTo("2 corrections left");

    write("emendo.toml", "corrections.focus = [\"S\"]");
    editor.server.await(
        () -> assertThat(draft.messages()).singleElement().asString().contains("emendo.toml"));
  }

  @Test
  void theCommentOnTheEssayHasALineAndARow() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    editor.run("emendo.commentOnEssay", Map.of("uri", draft.uri, "value", "A good start."));
    assertThat(draft.lensTitles()).containsExactly("Your tutor: \"A good start.\"");
    assertThat(draft.rows()).contains("Your tutor's comment: A good start.");
  }

  @Test
  void everyActionOnASelectionCanBeTaken() throws IOException {
    Tab draft = draft(DRAFT + "\n\n---\n", REVISED);
    Tab revision = editor.open(folder.resolve("essay.revised.md"));
    CodeActionContext any = new CodeActionContext(List.of());
    assertThat(revision.actions(revision.selection("swimming"), any))
        .extracting(CodeAction::getTitle)
        .contains("Tutor: comment on \"swimming\"…")
        .noneMatch(title -> title.contains("these words"));
    assertThat(draft.actions(draft.selection("\n---"), any))
        .noneMatch(action -> action.getTitle().contains("these words"));
    editor.willReply("");
    revision.selectAndChoose("enjoys swimming", "Tutor: praise");
    assertThat(draft.marked()).contains("[enjoys|praise]");
  }

  @Test
  void theMenuHasTheActionsOnTheEssayAtAnyPlaceWithoutLightingTheBulb() throws IOException {
    draft(DRAFT, REVISED);
    Tab revision = editor.open(folder.resolve("essay.revised.md"));
    CodeActionContext context = new CodeActionContext(List.of());
    context.setTriggerKind(CodeActionTriggerKind.Invoked);
    assertThat(revision.actions(revision.cursor("brother"), context))
        .extracting(CodeAction::getKind)
        .containsOnly("refactor.emendo");
    context.setTriggerKind(CodeActionTriggerKind.Automatic);
    assertThat(revision.actions(revision.cursor("brother"), context))
        .extracting(CodeAction::getKind)
        .containsOnly("source.emendo");
  }

  @Test
  void aSchoolsOwnSheetSpeaksItsLanguage() throws IOException {
    write(
        "emendo.toml",
        """
        [[codes]]
        code = "Conc"
        title = "Concordancia"
        rule = "El verbo concuerda con el sujeto."
        covers = ["AGV"]
        """);
    Tab draft = draft(DRAFT, REVISED);
    assertThat(draft.marked()).contains("[have|Conc]");
    assertThat(draft.messages().get(1))
        .startsWith("Concordancia. El verbo concuerda con el sujeto.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"{\"version\": 1, \"notes\": [ | is damaged", "{\"version\": 2} | newer Emendo"})
  void notesThatCannotBeReadAreReportedAndKept(String content, String message) throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    Command dismiss =
        draft.actions("have").stream()
            .filter(action -> action.getTitle().contains("dismiss"))
            .findFirst()
            .orElseThrow()
            .getCommand();
    Path notes = write("essay.emendo.json", content);
    assertThatThrownBy(() -> draft.run(dismiss)).hasMessageContaining(message);
    editor.server.await(
        () ->
            assertThat(draft.messages())
                .singleElement()
                .asString()
                .contains("essay.emendo.json", message));
    assertThat(notes).hasContent(content);
  }
}
