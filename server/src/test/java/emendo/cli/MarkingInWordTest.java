package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo.Result;
import emendo.report.word.Annotated;
import emendo.report.word.LibreOffice;
import emendo.workspace.word.Docx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Marking as tutors do it in Word, from their file to the student's and back. */
class MarkingInWordTest {
  private static final String ESSAY =
      "My brother [-have-][+has+] a dog. We walked [-to-][+in+] the park with two [-child-][+children+] yesterday.";

  @TempDir private Path folder;
  private Classroom room;

  @BeforeEach
  void openTheClassroom() {
    room = new Classroom(folder);
  }

  @Test
  void codesAreCountedAndExplainedAndPraiseIsNoError() throws IOException {
    Files.copy(
        Docx.fixture("coded-comments"),
        room.write("class/library/x", "").resolveSibling("ana.docx"));
    assertThat(check("./class"))
        .contains(
            "Verb tense [VT]",
            "Spelling [Sp]",
            "Wrong word [WW]",
            "Well done [praise]",
            "3 corrections");
    room.mark("class/library/bo", "He go.", "He goes.");
    check("./class", "-o", "./class.html");
    assertThat(Jsoup.parse(room.at("class.html")).text()).contains("18.8");
    assertThat(check("./class", "--codes", "classroom", "--focus", "sp"))
        .contains("[Sp]")
        .doesNotContain("[VT]");

    List<String> comments = annotate("./class", "ana/library.docx").comments();
    assertThat(comments)
        .hasSize(4 + 3)
        .containsOnlyOnce("Tutor: VT", "Tutor: Excellent vocabulary!");
    assertThat(comments).anyMatch(comment -> comment.startsWith("Emendo: Verb tense (VT) / "));
  }

  @Test
  void remarksAreCommentsInEveryCopy() throws IOException {
    Files.copy(Docx.fixture("remarks"), room.write("class/pets/x", "").resolveSibling("bo.docx"));
    String note = "Well done, Bo. Band 6. Next time use more linking words.";
    Annotated copy = annotate("./class", "bo/pets.docx");
    assertThat(copy.accepted()).isEqualTo("My brother has a dog and I like it.\n");
    assertThat(copy.comments())
        .hasSize(3)
        .contains("Tutor: On the whole text / " + note, "Tutor: why? give a reason");
    String inWord = check("./class");
    room.run(new ImportCommand(), "./class");
    assertThat(List.of(inWord, check("./class")))
        .allSatisfy(
            report ->
                assertThat(report)
                    .containsOnlyOnce(note)
                    .contains("1 correction in", "Comment [comment]"));
  }

  @Test
  void highlightedWordsAreMarkedUnlessTheStudentColouredThem() throws IOException {
    String run = "<w:r><w:rPr>%s</w:rPr><w:t>%s</w:t></w:r>";
    String nice = run.formatted("<w:highlight w:val='yellow'/>", "nice");
    String big = run.formatted("<w:shd w:fill='FFFF00'/>", "big");
    String pasted = run.formatted("<w:shd w:fill='F8F9FA'/>", "garden");
    Docx both = Docx.of("It is a " + nice + " house with a " + big + " " + pasted + ".");
    both.write(room.at("one/ana.docx"));
    assertThat(check("./one")).contains("Look at this again", "2 corrections");
    Docx.of("It is a " + nice + " house with a big garden.").write(room.at("two/ana.docx"));
    both.write(room.at("two/ana.revised.docx"));
    assertThat(check("./two", "--format", "csv"))
        .containsOnlyOnce("Look at this again")
        .contains("big");
  }

  @Test
  void marksHeadThePageAndTheWordFile() throws Exception {
    room.write(
        "class/emendo.toml",
        "[marks]\ncriteria = [\"IELTS\", { code = \"OV\", title = \"<Overall>\", max = 9 }]\n");
    room.mark(
        "class/pets/ana", "He have a dog.\n", "He has a dog.\n\nGood work. TR 6 CC 5.5 OV 6\n");
    Docx.of("{1 Dogs 1} are kind.")
        .comment(1, "Lee", "TR 7 CC 7")
        .write(room.at("class/pets/bo.docx"));
    check("./class", "-o", "./class.html", "--pages", "./pages");
    assertThat(Jsoup.parse(room.at("pages/ana/pets.html")).select("main > *").first().text())
        .isEqualTo("Your marks Task response 6 / 9 Coherence and cohesion 5.5 / 9 <Overall> 6 / 9");

    Annotated copy = annotate("./class", "ana/pets.docx");
    assertThat(copy.schemaErrors()).isEmpty();
    assertThat(copy.paragraphs().get(0)).contains("Your marks", "Task response", "5.5 / 9");
    assertThat(copy.accepted()).isEqualTo("He has a dog.\n");
    assertThat(new Annotated(room.at("word/bo/pets.docx")).paragraphs().get(0)).contains("7 / 9");

    room.run(new HandoutCommand(), "./class", "-o", "./out");
    assertThat(check("./out/ana"))
        .contains("Tutor's marks: TR 6 CC 5.5 OV 6", "Tutor's comment: Good work.");
  }

  @Test
  void aFileThatTheStudentCorrectedComesBackAsAHandoutDoes() throws IOException {
    Docx.of(ESSAY, "[+TR 6 CC 5+]").write(room.at("class/pets/ana.docx"));
    Path sent = annotate("./class", "ana/pets.docx", "--reveal", "hint").file();
    assertThat(check("./class", "./word")).contains("Emendo wrote it as feedback", "in 1 pair");

    Map<String, String> entries = Docx.entries(sent);
    entries.compute(
        "word/document.xml",
        (name, xml) ->
            xml.replace(">have<", ">has<")
                .replace(">child<", ">kids</w:t></w:r><w:r><w:commentReference w:id='99'/><w:t><"));
    entries.compute(
        "word/comments.xml",
        (name, xml) ->
            xml.replace(
                "</w:comments>",
                "<w:comment w:id='99' w:author='Ana'>"
                    + Docx.p("Is kids OK?")
                    + "</w:comment></w:comments>"));
    Path edited =
        Files.write(
            room.write("mail/x", "").resolveSibling("My essay (1).docx"), Docx.zip(entries));
    LibreOffice.convert(room.write("class/back/x", "").getParent(), "docx", List.of(edited));

    for (String place : List.of("./mail", "./class/back")) {
      assertThat(check(place))
          .contains(
              "1 of 3 done",
              "1 changed",
              "Wrong preposition",
              "The student writes: Is kids OK?",
              "TR 6 CC 5")
          .doesNotContain("New text", "children");
    }
    assertThat(check("./class", "--format", "csv").lines().skip(1))
        .hasSize(3)
        .allMatch(row -> row.contains("ana") && row.contains("pets"))
        .anyMatch(row -> row.contains("done"));

    room.run(new ImportCommand(), "./mail", "-o", "./texts");
    assertThat(room.filesIn("texts")).contains("pets/ana.draft.txt", "pets/ana.revised.sealed");
    assertThat(check("./texts")).contains("1 of 3 done");

    room.run(new AnnotateCommand(), "./mail", "-o", "./again.docx");
    assertThat(check("./again.docx")).contains("1 of 3 done");
    assertThat(Docx.part(room.at("again.docx"), "document")).containsOnlyOnce("Your marks");
    assertThat(Docx.entries(room.at("again.docx")).toString()).containsOnlyOnce("emendo-sealed");
  }

  private String check(String... arguments) {
    Result result = room.run(new CheckCommand(), arguments);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  private Annotated annotate(String from, String written, String... options) {
    List<String> arguments = new ArrayList<>(List.of(from, "-o", "./word"));
    arguments.addAll(List.of(options));
    assertThat(room.run(new AnnotateCommand(), arguments.toArray(String[]::new)).err()).isEmpty();
    return new Annotated(room.at("word/" + written));
  }
}
