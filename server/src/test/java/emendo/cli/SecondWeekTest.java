package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo.Result;
import emendo.workspace.Pair;
import emendo.workspace.Pairing;
import emendo.workspace.Roster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same commands on the same folders, once work has gone out and come back. */
class SecondWeekTest {
  private static final String DRAFT = "She enjoys to swim in the sea. My brother have a dog.\n";
  private static final String HALF = "She enjoys swimming in the sea. My brother have a dog.\n";
  private static final String REVISED = "She enjoys swimming in the sea. My brother has a dog.\n";

  private Classroom room;

  @BeforeEach
  void markTheFirstWeek(@TempDir Path folder) throws IOException {
    room = new Classroom(folder);
    room.mark("7a/essay/ana", DRAFT, REVISED);
    room.mark("7a/essay/bo", DRAFT, REVISED);
  }

  @Test
  void handingBackAddsNewWorkAndKeepsWhatStudentsDid() throws IOException {
    assertThat(handOut().out().lines()).containsExactly("7a/out/ana", "7a/out/bo");
    Path edited = room.write("7a/out/ana/essay/ana.draft.md", HALF);
    assertThat(handOut())
        .isEqualTo(new Result(0, "", "emendo: There is no new work to add to 7a/out.\n"));

    room.mark("7a/letter/ana", "He go home.", "He goes home.");
    room.mark("7a/letter/bo", "He go home.", "He go home.");
    assertThat(handOut())
        .isEqualTo(
            new Result(
                0,
                "7a/out/ana\n",
                "emendo: 7a/letter/bo.md is not marked yet, and was left out.\n"));

    Result hidden = handOut("--reveal", "place");
    assertThat(hidden.err()).contains("7a/essay/ana.md was handed back before");
    assertThat(check("./7a/out/bo").out()).doesNotContain("swimming");
    assertThat(edited).hasContent(HALF);
  }

  @Test
  void aLostSealedFileIsNamedAndWrittenAgain() throws IOException {
    handOut();
    room.write("7a/out/ana/essay/ana.draft.md", HALF);
    Files.delete(room.at("7a/out/ana/essay/ana.revised.sealed"));
    assertThat(check("./7a/out/ana").err()).contains("ana.revised.sealed, is missing");
    handOut();
    assertThat(check("./7a/out/ana").out()).contains("1 of 2 done");
  }

  @Test
  void wordFilesAndPagesAreAddedAndEditedOnesKept() throws IOException {
    String[] word = {"./7a", "-o", "./7a/word"};
    String[] pages = {"./7a", "--pages", "./7a/pages"};
    room.run(new AnnotateCommand(), word);
    check(pages);
    Path page = room.at("7a/pages/bo/essay.html");
    Files.writeString(page, Files.readString(page).replace("</main>", "See me.</main>"));
    room.mark("7a/letter/ana", "He go home.", "He goes home.");
    room.mark("7a/letter/bo", "He go home.", "He go home.");
    room.write("7a/essay/bo.revised.md", HALF);

    Result second = room.run(new AnnotateCommand(), word);
    assertThat(second.out()).isEqualTo("7a/word/ana/letter.docx\n");
    assertThat(second.err()).contains("word/bo/essay.docx exists already").doesNotContain("ana");
    assertThat(second.status()).isZero();
    assertThat(check(pages).err()).contains("bo/essay.html has been edited", "Wrote 2 pages");
    assertThat(page).content().contains("See me.");
    assertThat(room.filesIn("7a/pages"))
        .containsExactly("ana/essay.html", "ana/letter.html", "bo/essay.html");
  }

  @Test
  void workThatCameBackCountsOnce() throws IOException {
    handOut("--reveal", "place");
    room.run(new HandoutCommand(), "./7a/essay/ana.md", "-o", "./7a/back", "--reveal", "place");
    room.write("7a/back/ana/essay/ana.draft.md", HALF);
    Result result = check("./7a", "--format", "csv", "--pages", "./pages");
    assertThat(result.out().lines().filter(row -> row.startsWith("\"ana\"")))
        .satisfiesExactly(
            row -> assertThat(row).contains("\"done\",\"FV\""),
            row -> assertThat(row).contains("\"open\",\"AGV\""));
    assertThat(room.filesIn("pages")).containsExactly("ana/essay.html", "bo/essay.html");
    assertThat(room.run(new ExportCommand(), "./7a").status()).isZero();
  }

  @Test
  void anAnswerCountsAsItWasLastHandedIn() throws IOException {
    Path reference = room.write("7a/quiz/bees.reference.md", "1. What do bees make?\nHoney.\n");
    room.write("7a/quiz/bees.answer.ana.md", "1. Milk.");
    handOut();
    Path again = room.write("7a/out/ana/quiz/bees.answer.ana.md", "1. Honey.");
    Roster roster = new Roster(Pairing.search(List.of(room.at("7a")), path -> false));
    assertThat(roster.originals().stream().map(roster::latest))
        .filteredOn(pair -> pair.mode() == Pair.Mode.ANSWER)
        .containsExactly(new Pair(Pair.Mode.ANSWER, again, reference));
  }

  @Test
  void namesakesInTwoClassesShareNothing() throws IOException {
    room.mark("7b/essay/Ana", "I has two cat at home.", "I have two cats at home.");
    room.mark("7b/letter/Ana", "He go home.", "He goes home.");
    room.run(new HandoutCommand(), "./", "-o", "./out");
    room.write("out/ana (7a)/essay/ana (7a).draft.md", HALF);
    check("./", "--pages", "./pages");
    assertThat(room.filesIn("pages"))
        .containsExactly(
            "Ana (7b)/essay.html", "Ana (7b)/letter.html", "ana (7a)/essay.html", "bo/essay.html");

    handOut();
    Files.move(room.at("7b/essay/Ana.md"), room.at("7b/essay/ana.md"));
    assertThat(room.run(new HandoutCommand(), "./7b/essay", "-o", "./7a/out").err())
        .contains("another student of that name");
  }

  @Test
  void aStudentIsOneAcrossTheFoldersOfAYear() throws IOException {
    room.mark("7a/spring/letter/ana", "He go home.", "He goes home.");
    check("./", "--pages", "./pages");
    assertThat(room.filesIn("pages")).contains("ana/essay.html", "ana/letter.html");
  }

  @Test
  void aClassWithNothingMarkedGetsItsReportAndEmendosFilesAreNoStudents() throws IOException {
    room.write("8/essay/cy.md", DRAFT);
    room.write("8/essay/di.md", DRAFT);
    room.write("key.md", "Bees\n\n1. What do bees make?\nHoney.\n\n2. Where?\nIn a hive.\n");
    for (String sheet : List.of("./8/essay/bees-blank.docx", "./8/essay/sheet.md")) {
      assertThat(room.run(new WorksheetCommand(), "./key.md", "-o", sheet).status()).isZero();
    }
    check("./7a", "-o", "./8/essay/results.txt");
    Result result = check("./8", "--format", "html");
    assertThat(result.out())
        .contains("<b>2</b> students", "<b>2</b> not marked", "Cy · Essay")
        .doesNotContain("Blank", "Sheet", "Results");
    assertThat(result.status()).isZero();
    assertThat(check("./8").status()).isEqualTo(2);
  }

  private Result handOut(String... options) {
    return room.run(
        new HandoutCommand(),
        Stream.concat(Stream.of("./7a", "-o", "./7a/out"), Stream.of(options))
            .toArray(String[]::new));
  }

  private Result check(String... arguments) {
    return room.run(new CheckCommand(), arguments);
  }
}
