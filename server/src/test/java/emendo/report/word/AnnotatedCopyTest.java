package emendo.report.word;

import static emendo.workspace.word.Docx.p;
import static emendo.workspace.word.Docx.row;
import static emendo.workspace.word.Docx.table;
import static org.assertj.core.api.Assertions.assertThat;

import emendo.Repository;
import emendo.inference.Progress;
import emendo.question.Question;
import emendo.review.Anchor;
import emendo.review.AnswerFindings;
import emendo.review.Findings;
import emendo.review.Gap;
import emendo.review.Note;
import emendo.review.Reveal;
import emendo.review.Reviewer;
import emendo.text.Span;
import emendo.workspace.Documents;
import emendo.workspace.NotesFile;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.Pairing;
import emendo.workspace.Project.Identity;
import emendo.workspace.Source;
import emendo.workspace.word.Docx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnnotatedCopyTest {
  private static final Reviewer REVIEWER = new Reviewer(Progress.NONE);
  private static final String HEADING = "<w:pStyle w:val='Heading1'/>";
  private static final String FIRST = "We went to the old town by bus.";
  private static final String SECOND = "My brother bought a very large hat there.";
  private static final String THIRD = "In the evening it rained for hours.";

  @TempDir private Path folder;
  private Reveal reveal = Reveal.ANSWER;
  private List<String> authors = List.of();

  @Test
  void markdownIsSetInStylesWithAChangeAndACommentForEachCorrection() throws IOException {
    Annotated copy =
        annotate(
            text("ana.md", "# My summer\n\nShe **enjoys to swim** & uses `a  b`.\n\n- Two cat_s\n"),
            text(
                "ana.revised.md",
                "# My summer\n\nShe **enjoys swimming** & uses `c`.\n\n- Two cat_s\n"));
    assertThat(copy.paragraphs())
        .containsExactly(
            "Title: My summer",
            "Normal: She *enjoys *{[-*to swim*-][+*swimming*+]} & uses a  b.",
            "ListBullet: Two cat_s");
    assertThat(copy.comments())
        .singleElement()
        .asString()
        .matches("Emendo: Verb form \\(FV\\) / .*swimming.*");
    assertThat(copy.xml("header").text()).isEqualTo("Feedback for Ana · Week 1");
  }

  @Test
  void wrappedLinesFlowAndShortOnesStay() throws IOException {
    String letter = FIRST + " " + SECOND + "\r\n" + THIRD + "\r\n\r\nYours,\r\nAna\u0007\r\n";
    assertThat(annotate(text("a.txt", letter), text("a.revised.txt", letter)).paragraphs())
        .containsExactly(
            "Normal: " + FIRST + " " + SECOND + " " + THIRD, "Normal: Yours,\nAna\uFFFD");
  }

  @Test
  void anOriginalKeepsItsFormattingAndItsTutorsComments() throws IOException {
    Path original =
        Docx.of(
                p(HEADING, "*My two sister[+Bo:s+]*"),
                "{1 However 1}[+Bo:,+] see <w:hyperlink>this page</w:hyperlink>[+Bo:.+]",
                table(row("", "He rec[-Bo:ie-][+Bo:ei+]ved it.")))
            .with("styles", "<w:style w:styleId='Heading1'/>")
            .comment(1, "Bo", "A good link word.")
            .write(folder.resolve("ana.docx"));
    Annotated copy = annotate(original, original);
    assertThat(copy.paragraphs())
        .containsExactly(
            "Heading1: *My two *{[-*sister*-][+*sisters*+]}",
            "{However{[+,+]}} see <this page>{[+.+]}",
            "He {[-recieved-][+received+]} it.");
    assertThat(copy.comments()).hasSize(5).containsOnlyOnce("Bo: A good link word.");
    assertThat(copy.xml("document").select("w|ins, w|del").eachAttr("w:author")).containsOnly("Bo");
    assertThat(Docx.part(copy.file(), "styles")).isEqualTo(Docx.part(original, "styles"));
  }

  @Test
  void hiddenAnswersAreNowhereInTheFile() throws IOException {
    Path original =
        Docx.of("She enjoys [-to swim-][+swimming+] at [+the +]beach.")
            .with("footnotes", "<w:footnote>" + p("Two [-child-][+children+].") + "</w:footnote>")
            .with("header", p("My [-hobbys-][+hobbies+]"))
            .write(folder.resolve("ana.docx"));
    Path annotatedBefore = annotate(original, original).file();
    for (Reveal step : List.of(Reveal.PLACE, Reveal.TYPE, Reveal.HINT)) {
      reveal = step;
      for (Path marked : List.of(original, annotatedBefore)) {
        Annotated copy = annotate(marked, marked);
        assertThat(copy.paragraphs()).containsExactly("She enjoys {to swim} {at beach.}");
        assertThat(copy.comments()).hasSize(3);
        assertThat(copy.comments().get(0).contains("FV")).isEqualTo(step != Reveal.PLACE);
        for (String part : List.of("document", "footnotes", "header", "comments")) {
          assertThat(Docx.part(copy.file(), part))
              .doesNotContain("swimming", "children", "hobbies");
        }
      }
    }
  }

  @Test
  void otherAuthorsChangesAreMadeAndTheirCommentsLeftOut() throws IOException {
    authors = List.of("Al");
    Path original =
        Docx.of("He [-Al:go-][+Al:goes+] to {1 [+Bo:the +] 1}park.")
            .comment(1, "Bo", "Between us: weak.")
            .write(folder.resolve("ana.docx"));
    Annotated copy = annotate(original, original);
    assertThat(copy.paragraphs()).containsExactly("He {[-go-][+goes+]} to the park.");
    assertThat(copy.comments()).singleElement().asString().startsWith("Emendo: ");
  }

  @Test
  void theTutorsNotesAreRespected() throws IOException {
    String draft = "He go to a lovely park with two dog.";
    Path file = text("ana.txt", draft);
    NotesFile.beside(file)
        .update(
            notes ->
                notes
                    .with(Note.of(Note.Type.DISMISS, Anchor.at(draft, new Span(3, 5)), ""))
                    .with(
                        Note.of(Note.Type.PRAISE, Anchor.at(draft, new Span(11, 17)), "<b>Yes</b>"))
                    .with(Note.of(Note.Type.COMMENT, Anchor.at(draft, new Span(32, 35)), "Count!"))
                    .with(Note.of(Note.Type.COMMENT, null, "Good start.")));
    Annotated copy =
        annotate(file, text("ana.revised.txt", "He goes to a lovely park with two dogs."));
    assertThat(copy.paragraphs())
        .containsExactly("Normal: {He} go to a {lovely} park with two {{[-dog-][+dogs+]}}.");
    assertThat(copy.comments())
        .hasSize(4)
        .contains(
            "Tutor: On the whole text / Good start.",
            "Tutor: Well done / <b>Yes</b>",
            "Tutor: Count!");
  }

  @Test
  void wholeParagraphsComeAndGoWithoutTouchingTheHeading() throws IOException {
    Path draft = Docx.of(p(HEADING, "*A day out*"), SECOND, THIRD).write(folder.resolve("a.docx"));
    assertThat(
            annotate(draft, text("b.txt", String.join("\n\n", "A day out", FIRST, SECOND, THIRD)))
                .paragraphs())
        .containsExactly("Heading1: *A day out*", "{[+" + FIRST + "+]}+¶", SECOND, THIRD);
    assertThat(annotate(draft, text("c.txt", "A day out\n\n" + THIRD)).paragraphs())
        .containsExactly("Heading1: *A day out*", "{[-" + SECOND + "-]}-¶", THIRD);
  }

  @Test
  void paragraphsThatTheTutorSplitOrJoinedStayTracked() throws IOException {
    Path original =
        Docx.of(
                p(Docx.mark("ins"), FIRST + " "),
                p(Docx.mark("del"), "[-Me-][+My+] cat slept.[+ +]"),
                THIRD)
            .write(folder.resolve("ana.docx"));
    Annotated copy = annotate(original, original);
    assertThat(copy.paragraphs())
        .containsExactly(FIRST + "[- -]+¶", "{[-Me-][+My+]} cat slept.-¶", "[+ +]" + THIRD);
  }

  @Test
  void soDoThoseInContentControls() throws IOException {
    String control = "<w:sdt><w:sdtPr/><w:sdtContent>%s</w:sdtContent></w:sdt>";
    Path inline =
        Docx.of(p(control.formatted(FIRST + " " + SECOND))).write(folder.resolve("a.docx"));
    Path original = Docx.fixture("content-controls");
    for (Pair pair :
        List.of(
            new Pair(Pair.Mode.REVISION, original, original),
            new Pair(Pair.Mode.REVISION, inline, text("a.txt", FIRST + "\n\n" + SECOND + "\n")))) {
      Loaded texts = read(pair);
      Annotated copy = annotate(pair.subject(), pair.partner());
      assertThat(copy.rejected()).isEqualTo(texts.subject().prose().text());
      assertThat(copy.accepted().split(" ?\n+"))
          .containsExactly(texts.partner().prose().text().split(" ?\n+"));
    }
  }

  @Test
  void aFieldGoesWithItsWordsAndNewWordsStayOutOfIt() throws IOException {
    Annotated deleted = annotate(Docx.fixture("deleted-field"), Docx.fixture("deleted-field"));
    assertThat(deleted.xml("document").select("w|del w|fldChar, w|del w|delInstrText")).hasSize(4);

    Path simple =
        Docx.of(
                "Cities grow <w:fldSimple w:instr='CITATION Smi20'>(Smith 2020)</w:fldSimple> and change")
            .write(folder.resolve("a.docx"));
    Document without = annotate(simple, text("a.txt", "Cities grow and change")).xml("document");
    assertThat(without.select("w|fldSimple")).isEmpty();
    assertThat(without.select("w|del w|delInstrText").text()).isEqualTo("CITATION Smi20");
    Document mended =
        annotate(simple, text("b.txt", "Cities grow (Smyth 2020), and change")).xml("document");
    assertThat(mended.select("w|fldSimple w|ins").text()).isEqualTo("Smyth");
    assertThat(mended.select("w|p > w|ins").text()).isEqualTo(",");
  }

  @Test
  void aFootnoteThatIsDeletedTakesItsNumberAlong() throws IOException {
    Path original =
        Docx.of(FIRST + "[-<w:r><w:footnoteReference w:id='1'/></w:r>-]")
            .with("footnotes", "<w:footnote w:id='1'>" + p("[-" + THIRD + "-]") + "</w:footnote>")
            .write(folder.resolve("a.docx"));
    assertThat(annotate(original, original).xml("document").select("w|del w|footnoteReference"))
        .hasSize(1);
  }

  @Test
  void aCopyNamesTheTypeOfItsMainPartAndHasNoThumbnailOrResolvedComment() throws IOException {
    String main =
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml";
    Map<String, String> entries = Docx.entries(Docx.fixture("resolved-comment"));
    entries.compute(
        "[Content_Types].xml",
        (name, xml) ->
            xml.replace(
                "\"application/xml\"/>",
                '"' + main + "\"/><Default Extension='jpeg' ContentType='image/jpeg'/>"));
    entries.compute(
        "_rels/.rels",
        (name, xml) ->
            xml.replace(
                "</Relationships>",
                "<Relationship Id='t' Target='docProps/thumbnail.jpeg' Type='http://schemas.openxmlformats.org/package/2006/relationships/metadata/thumbnail'/></Relationships>"));
    entries.put("docProps/thumbnail.jpeg", "The first page.");
    Path original = Files.write(folder.resolve("a.docx"), Docx.zip(entries));
    reveal = Reveal.HINT;
    Annotated copy = annotate(original, text("a.txt", "I went to the market on Sundays."));

    assertThat(Docx.entries(copy.file()).toString())
        .doesNotContain("thumbnail", "Which market?", "1A2B3C4D");
    assertThat(
            Jsoup.parse(Docx.entries(copy.file()).get("[Content_Types].xml"), Parser.xmlParser())
                .select("Override[PartName=/word/document.xml]")
                .attr("ContentType"))
        .isEqualTo(main);
  }

  @Test
  void libreOfficeOpensCommentsInFootnotesEndnotesAndFields() throws IOException {
    List<Path> copies = new ArrayList<>();
    for (String name : List.of("footnote", "endnote")) {
      copies.add(annotate(Docx.fixture(name), Docx.fixture(name)).file());
    }
    copies.add(annotate(Docx.fixture("deleted-field"), Docx.fixture("deleted-field")).file());
    List<Document> opened = LibreOffice.open(folder, copies);
    assertThat(opened.get(2).select("office|annotation").text()).contains("Unnecessary words");
    for (Document seen : opened.subList(0, 2)) {
      assertThat(seen.select("text|insertion, text|deletion")).hasSize(2);
      assertThat(seen.select("text|note office|annotation").text()).contains("(AGV)");
    }
  }

  @Test
  void anAnswerGetsItsQuestionsWithoutWhatAnswersThem() throws IOException {
    Path answer =
        Docx.of(p("<w:numPr><w:numId w:val='1'/></w:numPr>", "On an island."))
            .with(
                "numbering",
                "<w:abstractNum w:abstractNumId='0'><w:lvl w:ilvl='0'/></w:abstractNum>"
                    + "<w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>")
            .write(folder.resolve("quiz.answer.docx"));
    Loaded pair = read(new Pair(Pair.Mode.ANSWER, answer, text("quiz.reference.txt", "Unread.")));
    Gap gap =
        new Gap(
            "",
            Question.Kind.MISSING,
            "1",
            "In what?",
            new Span(9, 15),
            "a lighthouse",
            null,
            Gap.Help.NONE,
            Span.at(0));
    Annotated copy =
        write(
            pair,
            new AnswerFindings(List.of(gap), List.of(), List.of("Question 2 has no answer.")));
    assertThat(copy.paragraphs()).containsExactly("{On an {island}.}");
    assertThat(copy.comments())
        .containsExactly(
            "Emendo: Question 2 has no answer.", "Emendo: A question for you / In what?");
  }

  @Test
  void everySampleRejectsToItsDraftAndAcceptsToItsRevision() throws Exception {
    List<Pair> pairs =
        Pairing.search(List.of(Repository.ROOT.resolve("samples")), path -> false).pairs().stream()
            .filter(pair -> pair.mode() == Pair.Mode.REVISION)
            .toList();
    assertThat(pairs).hasSizeGreaterThan(10);
    for (Pair pair : pairs) {
      Loaded texts = read(pair);
      Annotated copy = annotate(pair.subject(), pair.partner());
      assertThat(copy.schemaErrors()).isEmpty();
      assertThat(copy.rejected()).isEqualToNormalizingWhitespace(texts.subject().prose().text());
      assertThat(copy.accepted()).isEqualToNormalizingWhitespace(texts.partner().prose().text());
    }
  }

  @Test
  void soDoesAnyOriginalUnderAnyEdits() throws IOException {
    Random random = new Random(9);
    String essay = Files.readString(Repository.ROOT.resolve("samples/essays/homework.revised.md"));
    List<String> sentences = List.of(essay.substring(2).strip().split("(?<=[.?])\\s+"));
    for (int round = 0; round < 25; round++) {
      List<String> blocks = new ArrayList<>();
      StringBuilder revised = new StringBuilder();
      for (String sentence : sentences) {
        String own = sentence.replace('\n', ' ');
        if (random.nextInt(8) > 0) {
          blocks.add(formatted(withMistakes(own, random), random));
        }
        if (random.nextInt(8) > 0) {
          revised.append(own).append(random.nextBoolean() ? "\n\n" : " ");
        }
      }
      Path draft = Docx.of(blocks.toArray(String[]::new)).write(folder.resolve("random.docx"));
      Annotated copy = annotate(draft, text("random.txt", revised.toString()));
      assertThat(copy.rejected()).isEqualTo(Documents.read(Source.file(draft)).prose().text());
      assertThat(copy.accepted()).isEqualToNormalizingWhitespace(revised.toString());
      assertThat(copy.xml("document").select("w|ins, w|del, w|commentReference").eachAttr("w:id"))
          .doesNotHaveDuplicates();
    }
  }

  private static String withMistakes(String sentence, Random random) {
    List<String> words = new ArrayList<>(List.of(sentence.split(" ")));
    int at = random.nextInt(words.size());
    switch (random.nextInt(4)) {
      case 0 -> words.remove(at);
      case 1 -> words.add(at, "so");
      case 2 -> words.set(at, words.get(at).replaceFirst(".$", "e"));
      default -> {}
    }
    return String.join(" ", words);
  }

  private static String formatted(String sentence, Random random) {
    int cut = 1 + random.nextInt(sentence.length() - 1);
    String head = sentence.substring(0, cut);
    String tail = sentence.substring(cut);
    return switch (random.nextInt(6)) {
      case 0 -> table(row("", sentence));
      case 1 -> p(head + "<w:hyperlink>" + tail + "</w:hyperlink>");
      case 2 -> p(HEADING, "*" + head + "*" + tail);
      case 3 -> p(sentence + " ") + p("");
      case 4 ->
          "<w:p><w:r><w:t>"
              + head
              + "</w:t><w:lastRenderedPageBreak/><w:t>"
              + tail
              + "</w:t></w:r></w:p>";
      default -> sentence;
    };
  }

  private Path text(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Loaded read(Pair pair) {
    return new PairReader(choices -> choices.toSettings().withReveal(reveal, false), authors)
        .read(pair);
  }

  private Annotated annotate(Path draft, Path revised) throws IOException {
    Loaded pair = AnnotatedCopy.prepare(read(new Pair(Pair.Mode.REVISION, draft, revised)));
    return write(pair, REVIEWER.review(pair.submission()));
  }

  private Annotated write(Loaded pair, Findings findings) throws IOException {
    byte[] bytes = AnnotatedCopy.write(pair, findings, new Identity("ana", "week_1"));
    return new Annotated(Files.write(Files.createTempFile(folder, "copy", ".docx"), bytes));
  }
}
