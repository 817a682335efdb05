package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.Emendo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Marked work goes to the student and comes back. */
class HandingBackTest extends ServerFixture {
  private static final String HANDED_OUT = "out/ana/holiday/ana.draft.md";

  @Test
  void theWholeRound() throws IOException {
    write("class/holiday/bo.md", "Bo write this.");
    write("class/holiday/bo.revised.md", "Bo wrote this.");
    Tab draft = create("class/holiday/ana.md", DRAFT + " It was colour blue.");
    draft.choose("She", "Start a revision");
    Tab revision = editor.open(folder.resolve("class/holiday/ana.revised.md"));
    revision.replace(revision.text(), REVISED + " It was color blue.");
    editor.willReply("Who has the dog?");
    revision.choose("has", "Tutor: comment on \"has");
    revision.choose("color", "Tutor: dismiss");
    revision.save();
    handOut("--reveal=type");
    try (Stream<Path> files = Files.walk(folder.resolve("out/ana"))) {
      assertThat(files.filter(Files::isRegularFile).map(file -> file.getFileName().toString()))
          .containsExactlyInAnyOrder("ana.draft.md", "ana.revised.sealed", "emendo.toml");
    }

    editor.setTutor(false);
    Tab student = editor.open(folder.resolve(HANDED_OUT));
    assertThat(student.marked()).isEqualTo(MARKED + " It was colour blue.");
    assertThat(student.hover("have")).contains("Who has the dog?");
    assertThat(student.lensTitles()).containsExactly("0 of 3 done");
    student.replace("have", "has");
    student.replace("to swim", "a swim");
    student.replace("arrived to", "arrived on");
    student.replace("a dog.", "a dog. His name is Rex.");
    assertThat(student.marked())
        .isEqualTo(
            "She enjoys [a swim]. My brother has a dog. [His name is Rex.|new] We arrived [on] the airport. It was colour blue.");
    assertThat(student.messages().get(0)).startsWith("Changed: ask your tutor");
    assertThat(student.lensTitles()).containsExactly("1 of 3 done, 2 to ask your tutor about");
    student.save();
    student.close();

    Files.move(
        folder.resolve("out/ana"), Files.createDirectory(folder.resolve("in")).resolve("ana"));
    editor.setTutor(true);
    Tab handedIn = editor.open(folder.resolve("in/ana/holiday/ana.draft.md"));
    editor.willReply("a swim");
    handedIn.run(handedIn.lenses().get(0).getCommand());
    assertThat(handedIn.marked()).contains("She enjoys a swim.", "[on|RT]");
    assertThat(handedIn.messages()).anyMatch(message -> message.contains("did not accept"));
    handedIn.replace("arrived on", "arrived at");
    assertThat(handedIn.lensTitles()).containsExactly("3 of 3 done");
    handedIn.save();
    assertThat(Emendo.run(folder, "check", "in", "--format=csv").out()).contains("FV", "AGV", "RT");
  }

  @Test
  void whatAStudentDeletesIsNotDoneInAnyView() throws IOException {
    Tab student = handedOut();
    student.replace(student.text(), "We arrived to the airport.\n\nShe enjoys swimming.");
    assertThat(student.marked()).contains("We arrived [to|RT] the airport.");
    assertThat(student.lensTitles()).containsExactly("1 of 3 done, 1 to ask your tutor about");
    assertThat(student.messages())
        .anyMatch(message -> message.startsWith("Deleted") && message.contains("brother have a"));
    student.choose("to", "Apply all");
    assertThat(student.text()).isEqualTo("We arrived at the airport.\n\nShe enjoys swimming.");
    student.save();
    assertThat(Emendo.run(folder, "check", "out").out())
        .contains("Deleted: ask your tutor", "2 of 3 done", "1 change to review");

    student.replace(student.text(), "");
    assertThat(student.messages()).singleElement().asString().contains("empty now");
    assertThat(student.lensTitles()).isEmpty();
    assertThat(student.summary()).isEqualTo("Not the marked text");
    student.save();
    assertThat(Emendo.run(folder, "check", "out").out())
        .contains("empty now", "1 text emptied or replaced");
  }

  @Test
  void aStudentCannotActAsTheTutor() throws IOException {
    write(
        "class/holiday/ana.emendo.json",
        "{\"version\": 1, \"notes\": [{\"type\": \"comment\", \"value\": \"Try harder.\"}]}");
    Tab student = handedOut("--reveal=type");
    student.replace("have", "had");
    for (Boolean tutor : Arrays.asList(null, false)) {
      editor.setTutor(tutor);
      assertThat(student.lenses())
          .isNotEmpty()
          .allMatch(lens -> lens.getCommand().getCommand().isEmpty());
      assertThat(student.actionTitles("had"))
          .isNotEmpty()
          .noneMatch(title -> title.startsWith("Tutor"));
      editor.willReply("It is perfect, " + tutor + ".");
      student.choose("had", "Write to your tutor");
      assertThat(student.messages())
          .contains("Your tutor: Try harder.", "The student writes: It is perfect, " + tutor + ".");
    }
    assertThatThrownBy(() -> editor.run("emendo.reviewChanges", Map.of("uri", student.uri)))
        .hasMessageContaining("for tutors");
    assertThat(editor.server.transcript()).doesNotContain("\\\"has\\\"");
    assertThat(Emendo.run(folder, "check", "out").out())
        .contains("Try harder.", "The student writes: It is perfect");

    editor.setTutor(null);
    editor.willReply("had");
    editor.run("emendo.reviewChanges", Map.of("uri", student.uri));
    assertThat(student.lensTitles()).contains("1 of 3 done");
  }

  @Test
  void aTutorSeesTheirOwnFixAndTakesBackAVerdict() throws IOException {
    Tab work = handedOut("--reveal=place");
    work.replace("have", "had");
    editor.setTutor(true);
    assertThat(work.hover("had")).contains("*Your fix:* \"has\"");
    editor.willReply("\"have\" → \"had\" \\(your fix: \"has\"\\)");
    work.run(work.lenses().get(0).getCommand());
    assertThat(work.rows()).contains("Accepted: \"had\", your fix: \"has\"");
    work.choose("had", "Tutor: take back accepting \"had\"");
    assertThat(work.lensTitles()).containsExactly("0 of 3 done, 1 to review");
    work.choose("had", "Tutor: reject \"had\"");
    assertThat(work.lensTitles()).containsExactly("0 of 3 done");
    work.choose("had", "Tutor: take back rejecting \"had\"");
    assertThat(work.lensTitles()).containsExactly("0 of 3 done, 1 to review");
  }

  @Test
  void aStepMoreIsSpentOnTheWordsThatItNames() throws IOException {
    write("emendo.toml", "[corrections]\nreveal = \"place\"\none-more = true\n");
    editor.setTutor(false);
    Tab draft = draft("We live in nort of Spain now.", "We live in the north of Spain now.");
    assertThat(draft.actionTitles("nort"))
        .containsExactly(
            "Show me more about \"nort\"", "Show me more about the gap before \"nort\"");
    draft.choose("nort", "Show me more");
    assertThat(draft.marked()).contains("[nort|S]");
  }

  @Test
  void fixAllKeepsWhatTheStudentAdded() throws IOException {
    Tab student = handedOut();
    student.replace("My brother", "I do too. My little brother");
    student.append("\n\nThe end.");
    student.choose("She", "Apply all 3");
    assertThat(student.text())
        .isEqualTo(REVISED.replace("My brother", "I do too. My little brother") + "\n\nThe end.");
    assertThat(student.lensTitles()).containsExactly("3 of 3 done");
  }

  @ParameterizedTest
  @CsvSource({"place, FV", "place, Verb form", "type, -ing", "hint, swimming"})
  void whatIsHiddenShowsNowhere(String reveal, String hidden) throws IOException {
    Tab student = handedOut("--reveal=" + reveal);
    editor.configure(
        "{\"emendo\": {\"corrections.reveal\": \"answer\", \"corrections.one-more\": true}}");
    assertThat(student.diagnostics()).hasSize(3);
    assertThat(student.hover("to swim")).isNotEmpty();
    assertThat(student.actionTitles("to swim"))
        .isNotEmpty()
        .noneMatch(title -> title.matches("Change|Apply|Show|Open.*"));
    editor.run("emendo.openPartner", Map.of("uri", student.uri));
    editor.run("emendo.focus", Map.of("uri", student.uri));
    assertThat(editor.documentsShown()).isEmpty();
    assertThat(editor.server.transcript()).doesNotContain(hidden, "swimming", ".sealed");

    assertThat(Files.readString(folder.resolve("out/ana/holiday/ana.revised.sealed")))
        .doesNotContain("swimming");
  }

  @Test
  void theListSaysWhereAHiddenWordIsMissing() throws IOException {
    write("emendo.toml", "corrections.reveal = \"place\"");
    Tab draft = draft("We live in north of Spain.", "We live in the north of Spain.");
    assertThat(Client.strings(draft.status().getAsJsonArray("findings").asList(), "label"))
        .containsExactly("Something is missing before \"north\"");
  }

  @Test
  void aStudentMayAskForOneStepMoreAndNoSecond() throws IOException {
    Tab student = handedOut("--reveal=place", "--one-more");
    student.choose("have", "Show me more");
    assertThat(student.marked())
        .isEqualTo(
            "She enjoys [to swim]. My brother [have|AGV] a dog. We arrived [to] the airport.");
    assertThat(student.actionTitles("have"))
        .isNotEmpty()
        .noneMatch(title -> title.startsWith("Show me more"));
  }

  @Test
  void aSealedReferenceStillAsksItsQuestions() throws IOException {
    write("class/reading/photo.reference.md", REFERENCE);
    write("class/reading/photo.answer.ana.md", "A woman in a yellow raincoat is buying oranges.");
    write("class/emendo.toml", "questions.answers = false\n");
    handOut();
    Tab answer = editor.open(folder.resolve("out/ana/reading/photo.answer.ana.md"));
    assertThat(answer.messages()).singleElement().asString().startsWith("Where");
    answer.run(answer.lenses().get(0).getCommand());
    assertThat(answer.messages().get(0)).contains("Hint: ");
    assertThat(answer.actionTitles("woman"))
        .isNotEmpty()
        .noneMatch(title -> title.matches("(Show the answer|Tutor|Open).*"));
    assertThat(editor.server.transcript()).doesNotContain("market");
  }

  @Test
  void handingOutAgainKeepsTheStudentsWork() throws IOException {
    handedOut();
    Path work = write(HANDED_OUT, "My new words.");
    Emendo.Result again = Emendo.run(folder, "handout", "class", "--output=out");
    assertThat(again.status()).isZero();
    assertThat(again.err()).contains("no new work");
    assertThat(work).hasContent("My new words.");
  }

  private Tab handedOut(String... options) throws IOException {
    write("class/holiday/ana.md", DRAFT);
    write("class/holiday/ana.revised.md", REVISED);
    handOut(options);
    editor.setTutor(false);
    return editor.open(folder.resolve(HANDED_OUT));
  }

  private void handOut(String... options) {
    Emendo.Result result =
        Emendo.run(
            folder,
            Stream.concat(Stream.of("handout", "class", "--output=out"), Stream.of(options))
                .toArray(String[]::new));
    assertThat(result.status()).as(result.err()).isZero();
  }
}
