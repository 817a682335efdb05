package emendo.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.Emendo;
import emendo.review.Note;
import emendo.review.Notes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotesFileTest {
  @TempDir private Path folder;

  /** Adds 50 notes from several threads, as a server of its own does. */
  static final class Writer {
    public static void main(String[] arguments) throws IOException {
      NotesFile file = new NotesFile(Path.of(arguments[0]));
      System.out.println();
      System.in.read();
      IntStream.range(0, 50)
          .parallel()
          .mapToObj(i -> new Notes(List.of(comment(arguments[1] + i))))
          .forEach(added -> file.update(notes -> notes.followedBy(added)));
    }
  }

  @Test
  void processesThatWriteAtOnceLoseNoNote() throws Exception {
    Path file = folder.resolve("ana.emendo.json");
    List<Process> writers = new ArrayList<>();
    for (String name : List.of("a", "b", "c")) {
      ProcessBuilder java = Emendo.process(folder, file.toString(), name);
      java.command().replaceAll(word -> word.replace("emendo.cli.Main", Writer.class.getName()));
      writers.add(java.start());
    }
    for (Process writer : writers) {
      writer.getInputStream().read();
    }
    for (Process writer : writers) {
      writer.getOutputStream().close();
    }
    for (Process writer : writers) {
      assertThat(writer.waitFor()).isZero();
    }
    assertThat(new NotesFile(file).read().all()).hasSize(150).doesNotHaveDuplicates();
    assertThat(names()).containsExactly("ana.emendo.json");
  }

  @Test
  void whatWasTypedUnderAWrongKeyIsKeptAndNamed() throws IOException {
    touch("ana.md");
    Path file =
        Files.writeString(
            folder.resolve("ana.emendo.json"),
            """
            {"version": 1, "class": "7a", "notes": [
              {"type": "comment", "comment": "Well done."},
              {"type": "mark", "before": "My brother", "txt": "have"}]}
            """);
    new NotesFile(file).update(notes -> notes.with(comment("Good.")));
    assertThat(file).content().contains("7a", "Well done.", "My brother", "have", "Good.");
    assertThat(problems())
        .anyMatch(problem -> problem.contains("has the key \"comment\""))
        .anyMatch(problem -> problem.contains("has the key \"txt\""));
  }

  @ParameterizedTest
  @CsvSource({
    "jose\u0301.draft.md, jose\u0301.emendo.json",
    "jos\u00E9.draft.md, jose\u0301.emendo.json",
    "jose\u0301.draft.md, jos\u00E9.emendo.json",
    "Ana.draft.md, ana.emendo.json",
    "quiz.reference.md, QUIZ.EMENDO.JSON"
  })
  void notesAreFoundHoweverTheNameWasTyped(String text, String notes) throws IOException {
    touch(text);
    new NotesFile(folder.resolve(notes)).update(none -> none.with(comment("Good.")));
    assertThat(NotesFile.beside(folder.resolve(text)).path()).isEqualTo(folder.resolve(notes));
    assertThat(problems()).isEmpty();
  }

  @Test
  void twoStudentsWhoseNamesDifferInCaseShareNoNotes() throws IOException {
    touch("Ana.md", "ana.md", "ana.emendo.json");
    assertThat(NotesFile.beside(folder.resolve("Ana.md")).path()).doesNotExist();
  }

  @Test
  void notesAndSealedFilesFollowARename() throws IOException {
    touch("ana.draft.md", "Ana.emendo.json", "ana.revised.sealed");
    rename("ana.draft.md", "anna.draft.md");
    assertThat(names()).containsOnly("anna.draft.md", "anna.emendo.json", "anna.revised.sealed");

    touch("bo.emendo.json");
    assertThatThrownBy(() -> rename("anna.draft.md", "bo.draft.md"))
        .hasMessageContainingAll("bo.emendo.json exists already", "anna.emendo.json");
  }

  @Test
  void notesStayWithTheTextThatStillNeedsThem() throws IOException {
    touch("ana.docx", "ana.draft.txt", "ana.revised.txt", "ana.emendo.json");
    rename("ana.docx", "old.docx");
    rename("ana.revised.txt", "bo.revised.txt");
    rename("ana.draft.txt", "ana.md");
    assertThat(names()).containsOnly("old.docx", "bo.revised.txt", "ana.md", "ana.emendo.json");
  }

  @Test
  void notesOnAnAnswerTakeItsNewName() throws IOException {
    touch("quiz.reference.md", "quiz.answer.ana.md");
    NotesFile file = new NotesFile(folder.resolve("quiz.emendo.json"));
    file.update(none -> none.with(new Note(Note.Type.SET_ASIDE, null, "q1", "quiz.answer.ana.md")));
    rename("quiz.answer.ana.md", "quiz.answer.anna.md");
    assertThat(file.read().all()).extracting(Note::answer).containsExactly("quiz.answer.anna.md");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bo.emendo.json                                     | called "bo"
          ANA.emendo.json                                    | because ana.emendo.json is
          ana.emendo (Jo's conflicted copy 2025-03-01).json  | second copy
          ana.emendo.sync-conflict-20250301-101500-ABC.json  | second copy
          ana.emendo-LAPTOP-7.json                           | second copy
          ana.emendo 2.json                                  | second copy
          ana.revised (1).md                                 | second copy
          ana.revised (conflicted copy 2025-03-01).sealed    | second copy
          """)
  void markingThatIsNotReadIsNamed(String name, String reason) throws IOException {
    touch("ana.md", "ana.revised.md", "ana.emendo.json", "Conflict in the family.md", name);
    assertThat(problems()).singleElement().asString().startsWith(name + ": ").contains(reason);
  }

  private static Note comment(String text) {
    return Note.of(Note.Type.COMMENT, null, text);
  }

  private void touch(String... names) throws IOException {
    for (String name : names) {
      Files.createFile(folder.resolve(name));
    }
  }

  private void rename(String from, String to) throws IOException {
    SideFiles.followRename(
        folder.resolve(from), Files.move(folder.resolve(from), folder.resolve(to)));
  }

  private String[] names() {
    return folder.toFile().list();
  }

  private List<String> problems() {
    return FolderProblems.in(folder).stream().map(FolderProblems.Problem::message).toList();
  }
}
