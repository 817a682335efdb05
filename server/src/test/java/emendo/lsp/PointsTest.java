package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.text.Span;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Points in an editor: the student's score, and the tutor's preview and verdicts. */
class PointsTest extends ServerFixture {
  private static final String CLOSED =
      "1. Did she sign?\n   No\n\n2. She ____ (work) there.\n   had worked\n";

  @Test
  void aStudentReadsPointsAndAConflictSaysThatSomethingMayBeWrong() throws IOException {
    write("quiz.reference.md", CLOSED);
    Tab answer = create("quiz.answer.ana.md", "1. Yes\n2. had worked\n");
    assertThat(answer.lensTitles())
        .containsExactly("Check this again: Did she sign?", "1 of 2 points");
    assertThat(answer.summary()).isEqualTo("1 of 2 points · 1 question");
    answer.run(answer.lenses().get(1).getCommand());
    assertThat(editor.messages())
        .containsExactly("Your answer has 1 of 2 points. Question 1: 0 of 1 point.");

    answer.replace("Yes", "She refused.");
    assertThat(answer.diagnostics()).isEmpty();
    assertThat(answer.summary()).isEqualTo("1 of 2 points, 1 not sure");
    assertThat(answer.rows())
        .singleElement()
        .asString()
        .startsWith("Question 1: Emendo is not sure");
    answer.replace("She refused.", "No");
    assertThat(answer.lensTitles()).containsExactly("2 of 2 points");
  }

  @Test
  void theTutorConfirmsTheUnsureAnswersOfAClassInOnePass() throws IOException {
    Tab reference = create("quiz.reference.md", CLOSED);
    Tab ana = create("quiz.answer.ana.md", "1. No\n2. had worked\n");
    Tab bo = create("quiz.answer.bo.md", "1. She refused.\n2. had worked\n");
    Tab cy = create("quiz.answer.cy.md", "1. She liked it.\n2. had worked\n");
    Tab di = create("quiz.answer.di.md", "1. she refused\n2. had worked\n");
    assertThat(di.summary()).contains("not sure");
    assertThat(reference.lensTitles()).startsWith("Confirm the unsure points (3)");
    editor.willReply("refused|^No");
    reference.run(reference.lenses().get(0).getCommand());
    assertThat(
            Client.strings(
                editor.server.received("emendo/pick").get(0).getAsJsonArray("items").asList(),
                "detail"))
        .containsExactly("Unsure: bo, di", "Unsure: cy", "Covered: ana");
    assertThat(List.of(ana, bo, cy, di))
        .extracting(Tab::summary)
        .containsExactly(
            "2 of 2 points", "2 of 2 points", "1 of 2 points · 1 question", "2 of 2 points");
    assertThat(reference.messages()).contains("Missing in 1 of 4 answers: cy.");
    assertThat(folder.resolve("quiz.emendo.json")).content().doesNotContain("ana");
  }

  @Test
  void theTutorOverrulesEitherWayAndAStudentCannot() throws IOException {
    write("quiz.reference.md", CLOSED);
    Tab answer = create("quiz.answer.ana.md", "1. No\n2. had workd\n");
    answer.choose("workd", "Tutor: give the point \"had worked\"");
    assertThat(answer.summary()).isEqualTo("2 of 2 points");
    answer.choose("workd", "Tutor: refuse the point");
    assertThat(answer.messages()).containsExactly("What goes in the gap?");
    assertThat(folder.resolve("quiz.emendo.json"))
        .content()
        .contains("point-missing")
        .doesNotContain("point-covered");
    answer.replace("workd", "worked");
    assertThat(answer.summary()).isEqualTo("2 of 2 points");

    editor.setTutor(false);
    assertThat(answer.actionTitles("worked"))
        .isNotEmpty()
        .noneMatch(title -> title.contains("point"));
    assertThatThrownBy(() -> editor.run("emendo.confirmPoints", Map.of("uri", answer.uri)))
        .hasMessageContaining("for tutors");
    editor.setTutor(true);
  }

  @Test
  void aReferenceShowsItsQuestionsBeforeAnyoneAnswersAndTakesNotesOnThem() throws IOException {
    Tab reference =
        create(
            "quiz.reference.md",
            "1. Did she sign?\n   No\n\n2. Who came?\n   Two fishermen came.\n");
    editor.server.await(
        () ->
            assertThat(reference.lensTitles())
                .contains("marked as yes/no")
                .anyMatch(title -> title.endsWith("?")));
    editor.willReply("Who was in the boat?");
    reference.run(reference.lenses().get(0).getCommand());
    editor.server.await(() -> assertThat(reference.lensTitles()).contains("Who was in the boat?"));
    assertThat(create("quiz.answer.ana.md", "1. No\n2. I like bread.\n").messages())
        .contains("Who was in the boat?");
  }

  @Test
  void anyEditsEndAsAFreshOpenDoes() throws IOException {
    write(
        "quiz.reference.md",
        "1. Describe the picture.\n   "
            + REFERENCE
            + "\n\n2. Why did she go?\n   The fruit was cheap and the market was near.\n\n3. How many?\n   12\n");
    List<List<String>> versions =
        List.of(
            List.of(
                "",
                "A person is there.",
                "The person is buying oranges.",
                "A woman is buying apples at a market.",
                REFERENCE),
            List.of("", "It was cheap.", "It was cheap and close.", "It was expensive."),
            List.of("", "a dozen", "11"));
    Random random = new Random(13);
    Tab edited = create("quiz.answer.ana.txt", "1. \n2. \n3. \n");
    for (int round = 0; round < 3; round++) {
      for (int edit = 0; edit < 4; edit++) {
        int task = random.nextInt(3);
        int start = edited.text().indexOf(task + 1 + ". ") + 3;
        edited.edit(
            new Span(start, edited.text().indexOf('\n', start)),
            versions.get(task).get(random.nextInt(versions.get(task).size())));
        if (random.nextBoolean()) {
          edited.diagnostics();
        }
      }
      Tab fresh = create("quiz.answer.fresh" + round + ".txt", edited.text());
      assertThat(edited.diagnostics())
          .as(edited.text())
          .containsExactlyInAnyOrderElementsOf(fresh.diagnostics());
      assertThat(edited.summary()).isEqualTo(fresh.summary());
    }
  }
}
