package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo.Result;
import emendo.Repository;
import emendo.workspace.Documents;
import emendo.workspace.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PracticeCommandTest {
  private static final String EXERCISE = "out/ana/practice/ana.draft.md";

  private Classroom room;

  @BeforeEach
  void markTwoEssays(@TempDir Path folder) throws IOException {
    room = new Classroom(folder);
    room.mark(
        "class/week-2/ana",
        "# My freind\n\nI recieve letters. It is a beutiful day. Our adress is new. My brother have a dog.",
        "# My friend\n\nI receive letters. It is a beautiful day. Our address is new. My brother has a dog.");
    room.mark(
        "class/week-10/ana",
        "My mother like 5\\* hotels in [small] town. She go to work by bus.",
        "My mother likes 5\\* hotels in a [small] town. She goes to work by bus.");
  }

  @Test
  void theTypeThatKeepsComingBackIsFirstAndOneThatWentAwayHasFewer() throws IOException {
    assertThat(practise("./class").out()).isEqualTo(EXERCISE + "\n");
    assertThat(sentences(EXERCISE))
        .containsExactly(
            "1. My mother like 5* hotels in a [small] town.",
            "2. She go to work by bus.",
            "3. My brother have a dog.",
            "4. I recieve letters.",
            "5. It is a beutiful day.");
  }

  @Test
  void itIsCheckedAsAnyHandoutIsAndShowsNoAnswerUnasked() throws IOException {
    practise("./class");
    assertThat(check()).contains("5 corrections in").doesNotContain("likes", "goes", "receive");
    edit(EXERCISE, "She go ", "She goes ");
    edit(EXERCISE, "have a", "had a");
    assertThat(check()).contains("3 corrections in", "1 of 5 done, 1 changed or deleted");
  }

  @Test
  void theNextExerciseLeavesOutWhatWasGotRightAndReplacesNothing() throws IOException {
    practise("./class");
    assertThat(practise("./class").err()).contains("no new work");
    edit(EXERCISE, "She go ", "She goes ");
    edit(EXERCISE, "recieve", "receive");
    String worked = Files.readString(room.at(EXERCISE));

    assertThat(practise("./").out()).isEqualTo("out/ana/practice-2/ana.draft.md\n");
    assertThat(String.join("\n", sentences("out/ana/practice-2/ana.draft.md")))
        .contains("brother have")
        .doesNotContain("work by bus", "letters");
    assertThat(room.at(EXERCISE)).hasContent(worked);
  }

  @Test
  void whatWasMendedInAHandoutComesAfterWhatWasNot() throws IOException {
    room.run(new HandoutCommand(), "./class", "-o", "./out");
    edit("out/ana/week-10/ana.draft.md", "like 5", "likes 5");
    edit("out/ana/week-10/ana.draft.md", "She go ", "She goes ");
    practise("./class", "--sentences=1");
    assertThat(sentences(EXERCISE)).containsExactly("1. My brother have a dog.");
  }

  @Test
  void aStudentsOwnExerciseGivesAwayNothingThatTheTutorHid() throws IOException {
    room.run(new HandoutCommand(), "./class", "-o", "./out", "--reveal=place");
    practise("./out/ana", "--reveal=answer");
    assertThat(String.join("\n", sentences(EXERCISE))).contains("She go").doesNotContain("hotels");
    assertThat(check()).contains("Something to correct").doesNotContain("goes", "AGV");
  }

  @Test
  void aClassGetsOneSheetWithoutNamesAndItsKey() throws IOException {
    room.mark(
        "class/week-2/bo_li",
        "My sister and Ana likes cats. Mr Li teach us. He live in Leeds.",
        "My sister and Ana like cats. Mr Li teaches us. He lives in Leeds.");
    assertThat(practise("./class").out())
        .contains("out/bo_li/practice/", "out/class-practice.docx", "out/class-practice-key.docx");
    assertThat(text("out/class-practice.docx"))
        .contains("He live in Leeds.", "She go to work")
        .doesNotContain("Ana", "Li ", "lives");
    assertThat(text("out/class-practice-key.docx"))
        .contains("He lives in Leeds.", "Subject and verb")
        .doesNotContain("Ana");
    assertThat(practise("./class").out()).isEmpty();

    Result report = room.run(new CheckCommand(), "./", "--format=html");
    assertThat(report.out()).contains("Bo Li").doesNotContainIgnoringCase("practice");
  }

  @Test
  void noOneStudentFillsTheSheet() throws IOException {
    String wrong =
        "Tom like tea. He drink it hot. His dog like milk. It sleep all day. Sue want a cat. ";
    String right =
        "Tom likes tea. He drinks it hot. His dog likes milk. It sleeps all day. Sue wants a cat. ";
    room.mark("pair/week-1/bo", wrong, right);
    room.mark("pair/week-1/cy", "We met in Monday.", "We met on Monday.");
    room.run(new PracticeCommand(), "./pair", "-o", "./sheet.docx", "--sentences=4");
    assertThat(sentences("sheet.docx")).hasSize(4).contains("4. We met in Monday.");
    assertThat(room.at("sheet-key.docx")).exists();
  }

  @Test
  void everyFixOfASampleExerciseGivesASentenceOfTheTutors() throws IOException {
    Path samples = Repository.ROOT.resolve("samples/class");
    practise(samples.toString(), "--sentences=30");
    String revisions = "";
    for (String essay : List.of("1-my-town", "2-a-journey", "3-phones")) {
      for (String student : List.of("amara", "jun", "lucia", "omar")) {
        Path revision = samples.resolve(essay).resolve(student + ".revised.md");
        revisions += Files.exists(revision) ? Files.readString(revision) : "";
      }
    }
    List<String> key = sentences("out/class-practice-key.docx");
    assertThat(key).hasSize(30).doesNotContainAnyElementsOf(sentences("out/class-practice.docx"));
    assertThat(revisions).contains(key.stream().map(line -> line.split(" ", 2)[1]).toList());
  }

  @Test
  void saysWhyThereIsNoExercise() throws IOException {
    room.mark("other/week-1/cy", "All is well.", "All is well.");
    Result unmarked = practise("./other");
    assertThat(unmarked.err()).contains("Nothing is marked yet");
    assertThat(unmarked.status()).isEqualTo(2);
    assertThat(practise("./class", "--focus=RT").err()).contains("Ana has nothing left");
    assertThat(practise("./class", "--sentences=0").status()).isEqualTo(2);
    assertThat(room.at("out")).doesNotExist();
  }

  private Result practise(String path, String... options) {
    String[] arguments = new String[options.length + 3];
    System.arraycopy(new String[] {path, "-o", "./out"}, 0, arguments, 0, 3);
    System.arraycopy(options, 0, arguments, 3, options.length);
    return room.run(new PracticeCommand(), arguments);
  }

  private String check() {
    return room.run(new CheckCommand(), "./" + EXERCISE).out();
  }

  private void edit(String file, String words, String typed) throws IOException {
    room.write(file, Files.readString(room.at(file)).replace(words, typed));
  }

  private String text(String file) {
    return Documents.read(Source.file(room.at(file))).prose().text();
  }

  private List<String> sentences(String file) {
    return text(file).lines().filter(line -> line.matches("\\d+\\. .*")).toList();
  }
}
