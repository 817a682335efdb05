package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.junit.jupiter.api.Test;

/** A reference and its answers in an editor, with the real models. */
class QuestionsTest extends ServerFixture {
  private static final String WITHOUT_PLACE = "A woman in a yellow raincoat is buying oranges.";

  @Test
  void aQuestionIsADiagnosticALensAndAHoverUntilItIsAnswered() throws IOException {
    editor.setTutor(null);
    Tab answer = answer(WITHOUT_PLACE);
    Diagnostic question = answer.diagnostics().get(0);
    assertThat(question.getSeverity()).isEqualTo(DiagnosticSeverity.Information);
    assertThat(question.getCode().getLeft()).isEqualTo("missing");
    assertThat(answer.messages()).singleElement().asString().matches("Where .*\\?");
    assertThat(answer.lensTitles()).hasSize(2).startsWith(answer.messages().get(0));
    assertThat(answer.hover(answer.textAt(question.getRange())))
        .contains(answer.messages().get(0), "an estimate, not a grade");
    answer.actions("woman");
    assertThat(editor.server.transcript()).doesNotContain("street", "market");

    answer.replace("oranges", "oranges at a street market");
    assertThat(answer.diagnostics()).isEmpty();
    assertThat(answer.lensTitles()).singleElement().asString().matches("(\\d) of \\1 points?");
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
    assertThat(answer.summary()).endsWith(" · 1 set aside").doesNotContain("question");
    assertThat(answer.rows()).singleElement().asString().startsWith("Set aside: Where");
    assertThat(answer.lensTitles()).hasSize(2).startsWith("1 question set aside: bring back");
    answer.choose(place, "Bring back");
    assertThat(answer.diagnostics()).hasSize(1);

    answer.choose(place, "Set aside");
    answer.replace("oranges", "oranges at a street market");
    assertThat(answer.rows()).isEmpty();
  }

  @Test
  void theTutorCanSwitchHelpOff() throws IOException {
    write("emendo.toml", "[questions]\nhints = false\nanswers = false\n");
    editor.setTutor(null);
    Tab answer = answer(WITHOUT_PLACE);
    assertThat(answer.actionTitles(answer.textAt(answer.diagnostics().get(0).getRange())))
        .singleElement()
        .asString()
        .startsWith("Set aside");
    editor.run("emendo.openPartner", Map.of("uri", answer.uri));
    assertThat(editor.documentsShown()).isEmpty();
    assertThat(editor.messages()).singleElement().asString().contains("hidden");
    assertThatThrownBy(() -> editor.run("emendo.addQuestion", Map.of("uri", answer.uri)))
        .hasMessageContaining("for tutors");
    assertThat(editor.server.transcript()).doesNotContain("market");

    editor.setTutor(true);
    editor.willReply("market", "Where is she?");
    answer.choose("woman", "Tutor: add a question");
    assertThat(answer.messages()).containsExactly("Where is she?");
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
    assertThat(reference.marked()).isEqualTo("[" + REFERENCE.replace(".", "|missing]."));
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

  @Test
  void aSkippedNumberHasALineAtItsGapAndARow() throws IOException {
    write(
        "quiz.reference.md",
        IntStream.rangeClosed(1, 5)
            .mapToObj(n -> n + ". Who has box " + n + "? a) Ana b) Bo\nAnswer: a\n\n")
            .collect(Collectors.joining()));
    Tab answer = create("quiz.answer.jun.md", "# Quiz\n\n2. a\n\n4. a\n5.\n");
    assertThat(answer.lenses())
        .extracting(
            lens -> lens.getRange().getStart().getLine() + " " + lens.getCommand().getTitle())
        .containsExactly(
            "1 Question 1 has no answer.",
            "3 Question 3 has no answer.",
            "5 Question 5 has no answer.",
            "0 2 of 5 points");
    assertThat(answer.diagnostics())
        .extracting(each -> each.getRange().getStart().getLine())
        .containsExactly(1, 3, 5);
    assertThat(answer.rows()).hasSize(3).contains("Question 3: No answer yet");
  }

  @Test
  void twoItemsWithOneReferenceKeepTheirOwnQuestions() throws IOException {
    write(
        "quiz.reference.md",
        "1. Describe the picture.\n   %s\n\n2. Describe the picture.\n   %s\n"
            .formatted(REFERENCE, REFERENCE));
    Tab answer =
        create("quiz.answer.jun.txt", "1. A woman is buying oranges.\n2. " + WITHOUT_PLACE + "\n");
    List<String> before = answer.rows();
    answer.append("\n");
    assertThat(answer.rows()).hasSize(3).isEqualTo(before);

    answer.replace("1. A woman is buying oranges.", "1. " + WITHOUT_PLACE.replace("A ", "The "));
    answer.replace("2. " + WITHOUT_PLACE, "2. " + REFERENCE.replace("yellow ", ""));
    answer.replace("The woman in a yellow", "The woman in a");
    answer.run(answer.lenses().get(answer.lenses().size() - 2).getCommand());
    assertThat(answer.diagnostics())
        .filteredOn(each -> each.getMessage().getLeft().contains("Hint"))
        .extracting(each -> each.getRange().getStart().getLine())
        .containsExactly(1);
  }

  @Test
  void theTutorAcceptsAnAnswerFromAListOfThoseInDoubt() throws IOException {
    Tab ana = answer("Somebody is queuing at a stall.");
    Tab bo = create("photo.answer.bo.md", WITHOUT_PLACE);
    write("photo.answer.cy.md", REFERENCE);
    Tab reference = editor.open(folder.resolve("photo.reference.md"));
    editor.willReply("^Somebody");
    editor.run("emendo.acceptAnswer", Map.of("uri", reference.uri));
    assertThat(editor.server.received("emendo/pick").get(0).toString())
        .contains("Somebody is queuing at a stall.", WITHOUT_PLACE);
    assertThat(ana.diagnostics()).isEmpty();
    assertThat(bo.diagnostics()).hasSize(1);
    assertThat(folder.resolve("photo.emendo.json"))
        .content()
        .contains("accept-answer", "photo.answer.ana.md");

    editor.run("emendo.acceptAnswer", Map.of("uri", ana.uri));
    assertThat(editor.messages()).containsExactly("No answer waits to be accepted.");
  }

  private Tab answer(String text) throws IOException {
    write("photo.reference.md", REFERENCE);
    return create("photo.answer.ana.md", text);
  }
}
