package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.junit.jupiter.api.Test;

/** A reference and its answers in an editor, with the real models. */
class QuestionsTest extends ServerFixture {
  private static final String WITHOUT_PLACE = "A woman in a yellow raincoat is buying oranges.";

  @Test
  void aQuestionIsADiagnosticALensAndAHoverUntilItIsAnswered() throws IOException {
    Tab answer = answer(WITHOUT_PLACE);
    Diagnostic question = answer.diagnostics().get(0);
    assertThat(question.getSeverity()).isEqualTo(DiagnosticSeverity.Information);
    assertThat(question.getCode().getLeft()).isEqualTo("missing");
    assertThat(answer.messages()).singleElement().asString().matches("Where .*\\?");
    assertThat(answer.lensTitles()).isEqualTo(answer.messages());
    assertThat(answer.hover(answer.textAt(question.getRange())))
        .contains(answer.messages().get(0), "an estimate, not a grade");
    answer.actions("woman");
    assertThat(editor.server.transcript()).doesNotContain("street", "market");

    answer.replace("oranges", "oranges at a street market");
    assertThat(answer.diagnostics()).isEmpty();
    assertThat(answer.lenses()).isEmpty();
  }

  @Test
  void helpComesStepByStepAndAQuestionCanWait() throws IOException {
    Tab answer = answer(WITHOUT_PLACE);
    String place = answer.textAt(answer.diagnostics().get(0).getRange());
    answer.run(answer.lenses().get(0).getCommand());
    assertThat(answer.messages().get(0)).contains("Hint: ").doesNotContain("market");
    answer.choose(place, "Show the answer");
    assertThat(answer.messages().get(0)).containsPattern("Answer: .*market");
    assertThat(folder.resolve("photo.emendo.json")).content().doesNotContain("market");

    answer.choose(place, "Set aside");
    assertThat(answer.diagnostics()).isEmpty();
    answer.choose(place, "Bring back");
    assertThat(answer.diagnostics()).hasSize(1);
  }

  @Test
  void theTutorCanSwitchHelpOff() throws IOException {
    write("emendo.toml", "[questions]\nhints = false\nanswers = false\n");
    Tab answer = answer(WITHOUT_PLACE);
    assertThat(answer.actionTitles(answer.textAt(answer.diagnostics().get(0).getRange())))
        .singleElement()
        .asString()
        .startsWith("Set aside");
    editor.run("emendo.openPartner", Map.of("uri", answer.uri));
    assertThat(editor.documentsShown()).isEmpty();
    assertThat(editor.messages()).singleElement().asString().contains("hidden");
  }

  @Test
  void aWrongAnswerIsAConflictOnTheStudentsWords() throws IOException {
    Tab answer = answer(REFERENCE.replace("oranges", "apples"));
    assertThat(answer.marked()).contains("apples|conflict]");
    assertThat(editor.server.transcript()).doesNotContain("orange");
  }

  @Test
  void theReferenceShowsWhoCoveredWhatAndRefreshesItsAnswers() throws IOException {
    Tab answer = answer(WITHOUT_PLACE);
    write("photo.answer.bo.md", REFERENCE);
    Tab reference = editor.open(folder.resolve("photo.reference.md"));
    assertThat(reference.marked())
        .containsPattern("raincoat[^\\]]*\\|covered]")
        .containsPattern("market\\.?\\|missing]");
    assertThat(reference.messages()).contains("Missing in 1 of 2 answers: ana.");
    reference.replace(" at a street market", "");
    assertThat(answer.diagnostics()).isEmpty();
  }

  @Test
  void theTutorRewordsDropsAndAddsQuestions() throws IOException {
    Tab answer = answer(WITHOUT_PLACE);
    Tab reference = editor.open(folder.resolve("photo.reference.md"));
    editor.willReply("Where is all this?");
    reference.choose("market", "Tutor: reword");
    assertThat(answer.messages()).containsExactly("Where is all this?");
    reference.choose("market", "Tutor: drop");
    assertThat(answer.messages()).isEmpty();

    answer.replace("yellow ", "");
    editor.willReply("Look at her coat. What do you see?");
    reference.selectAndChoose("yellow", "Tutor: add a question");
    assertThat(answer.messages()).containsExactly("Look at her coat. What do you see?");
    reference.selectAndChoose("yellow", "Tutor: make these words optional");
    assertThat(answer.messages()).isEmpty();
  }

  @Test
  void anAcceptedAnswerGetsNoQuestion() throws IOException {
    Tab answer = answer("Somebody is shopping.");
    assertThat(answer.diagnostics()).isNotEmpty();
    answer.choose("shopping", "Tutor: accept this answer");
    assertThat(answer.diagnostics()).isEmpty();
  }

  @Test
  void aWorksheetMatchesAnswersByNumber() throws IOException {
    write(
        "quiz.reference.md",
        "1. What does Martha keep?\n   Martha keeps goats.\n\n2. Describe the picture.\n   "
            + REFERENCE
            + "\n\n3. Who helps her?\n   Her son.\n");
    Tab answer =
        create("quiz.answer.jun.txt", "Q1 Martha keeps goats.\n2) " + WITHOUT_PLACE + "\n");
    assertThat(answer.messages()).hasSize(2).contains("Question 3 has no answer.");
    assertThat(answer.diagnostics().get(0).getRange().getStart().getLine()).isEqualTo(1);
  }

  private Tab answer(String text) throws IOException {
    write("photo.reference.md", REFERENCE);
    return create("photo.answer.ana.md", text);
  }
}
