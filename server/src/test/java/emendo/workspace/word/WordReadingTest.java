package emendo.workspace.word;

import static emendo.workspace.word.Docx.mark;
import static emendo.workspace.word.Docx.p;
import static emendo.workspace.word.Docx.row;
import static emendo.workspace.word.Docx.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.inference.Progress;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.workspace.Choices;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.PairReader.Loaded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordReadingTest {
  private static final Reviewer REVIEWER = new Reviewer(Progress.NONE);
  private static final String LISTS =
      """
      <w:abstractNum w:abstractNumId='0'>
        <w:lvl w:ilvl='0'><w:start w:val='1'/><w:numFmt w:val='decimal'/><w:lvlText w:val='%1)'/></w:lvl>
        <w:lvl w:ilvl='1'><w:start w:val='1'/><w:numFmt w:val='decimal'/><w:lvlText w:val='%2)'/></w:lvl>
      </w:abstractNum>
      <w:abstractNum w:abstractNumId='1'><w:lvl w:ilvl='0'><w:numFmt w:val='bullet'/></w:lvl></w:abstractNum>
      <w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>
      <w:num w:numId='2'><w:abstractNumId w:val='1'/></w:num>
      <w:num w:numId='3'><w:abstractNumId w:val='0'/>
        <w:lvlOverride w:ilvl='0'><w:startOverride w:val='7'/></w:lvlOverride></w:num>
      """;

  @TempDir private Path folder;

  @Test
  void changesMadeLetterByLetterAreWholeCorrections() throws IOException {
    assertThat(marks(read(Docx.of("My two sister[+s+] rec[-ie-][+ei+]ved a l*et*ter."))))
        .containsExactly("sister -> sisters", "recieved -> received");
  }

  @Test
  void aMoveIsReadOnceOnEachSide() throws IOException {
    String from = "<w:moveFrom w:author='Tutor'>We ate fish. </w:moveFrom>";
    String to = "<w:moveTo w:author='Tutor'> We ate fish.</w:moveTo>";
    assertTexts(
        read(Docx.of(from + "Then we sat down." + to)),
        "We ate fish. Then we sat down.\n",
        "Then we sat down. We ate fish.\n");
  }

  @Test
  void trackedMarksSplitAndJoinParagraphs() throws IOException {
    assertTexts(
        read(
            Docx.of(
                p(mark("ins"), "One. "),
                p(mark("del"), "Two. "),
                "<w:bookmarkEnd w:id='9'/>Three.",
                p(mark("ins"), "[+New.+]"),
                "Last.")),
        "One. Two. \n\nThree.\n\nLast.\n",
        "One. \n\nTwo. Three.\n\nNew.\n\nLast.\n");
  }

  @Test
  void cellsAreParagraphsAndRowsComeAndGo() throws IOException {
    Loaded pair =
        read(
            Docx.of(
                "Title",
                "",
                table(
                    row("", "Name", "He [-go-][+goes+] home."),
                    row("<w:del w:author='Tutor'/>", "Old"),
                    row("<w:ins w:author='Tutor'/>", "New"))));
    assertTexts(
        pair, "Title\n\nName\n\nHe go home.\n\nOld\n", "Title\n\nName\n\nHe goes home.\n\nNew\n");
    assertThat(pair.subject().paragraphs().applyAsInt("Title\n\nName\n\nHe ".length()))
        .isEqualTo(3);
  }

  @Test
  void readsWhatAReaderSees() {
    String field =
        "<w:r><w:fldChar w:fldCharType='begin'/><w:instrText>PAGE</w:instrText></w:r>"
            + Docx.runs("7");
    String box = "<w:txbxContent>" + p("Boxed.") + "</w:txbxContent>";
    Docx file =
        Docx.of(
                "<w:p><w:pPr><w:tabs><w:tab w:pos='9'/></w:tabs></w:pPr>"
                    + Docx.runs("See <w:hyperlink>page </w:hyperlink>")
                    + field
                    + "<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>"
                    + "<w:r><mc:AlternateContent xmlns:mc='urn:mc'><mc:Choice>%1$s</mc:Choice><mc:Fallback>%1$s</mc:Fallback></mc:AlternateContent></w:r>"
                        .formatted(box)
                    + "<w:r><w:tab/><w:t>e</w:t><w:noBreakHyphen/><w:t>ma</w:t><w:softHyphen/><w:t>il</w:t><w:br/><mc:AlternateContent xmlns:mc='urn:mc'><mc:Choice/><mc:Fallback><w:t>😀</w:t></mc:Fallback></mc:AlternateContent></w:r></w:p>",
                "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>"
                    + p("Click here to type.")
                    + "</w:sdtContent></w:sdt>",
                "<w:sdt><w:sdtContent>" + p("Typed.") + "</w:sdtContent></w:sdt>")
            .with("footnotes", "<w:footnote w:id='2'>" + p("A note.") + "</w:footnote>");
    assertThat(text(file, View.FINAL))
        .isEqualTo("See page 7\te-mail\n😀\n\nBoxed.\n\nTyped.\n\nA note.\n");
  }

  @Test
  void automaticNumbersAreWrittenOutForWorksheetsAlone() {
    Docx file =
        Docx.of(
                item(1, 0, "First."),
                item(1, 1, "Inner."),
                item(2, 0, "Bullet."),
                item(1, 0, ""),
                p("<w:pStyle w:val='Answer'/>", "By style."),
                item(3, 0, "Restarted."),
                item(3, 0, "On."),
                item(0, 0, "Off."))
            .with("numbering", LISTS)
            .with(
                "styles",
                "<w:style w:styleId='List'><w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr></w:style>"
                    + "<w:style w:styleId='Answer'><w:basedOn w:val='List'/></w:style>");
    WordProse prose = new WordFile("list.docx", file.bytes()).prose(View.NUMBERED);
    assertThat(prose.bullets())
        .extracting(item -> item.of(prose.text()))
        .containsExactly("Inner.", "Bullet.");
    assertThat(text(file, View.NUMBERED).split("\n+"))
        .containsExactly(
            "1) First.",
            "Inner.",
            "Bullet.",
            "2) ",
            "3) By style.",
            "7) Restarted.",
            "8) On.",
            "Off.");
    assertThat(text(file, View.FINAL)).doesNotContainPattern("\\d");
  }

  @Test
  void anAuthorsChangesCountAndTheOthersAreTakenAsMade() throws IOException {
    Docx file = Docx.of("He [-Zoe:go-][+Zoe:goes+] to [+Bo:the +]park.");
    assertThat(marks(read(file))).hasSize(2);
    assertTexts(read(file, "ZOË"), "He go to the park.\n", "He goes to the park.\n");
    assertTexts(read(file, "Bo"), "He goes to park.\n", "He goes to the park.\n");
    assertThatThrownBy(() -> read(file, "Al"))
        .hasMessageEndingWith("no change or comment by \"Al\". It was marked by \"Bo\", \"Zoe\".");
  }

  @Test
  void aCorrectionThatAnotherAuthorReplacedStaysWhole() throws IOException {
    Docx file = Docx.of("He [-Al:go-][+Al:[-Bo:goes-]+][+Bo:went+] home.");
    assertTexts(read(file), "He go home.\n", "He went home.\n");
    assertTexts(read(file, "Al"), "He go home.\n", "He goes home.\n");
    assertTexts(read(file, "Bo"), "He goes home.\n", "He went home.\n");
  }

  @Test
  void aStudentWhoTrackedTheirOwnTypingIsNoTutor() throws IOException {
    Docx file = Docx.of("[+Ana:He [-go-]+][+goes+][+Ana: home.+]");
    assertThatThrownBy(() -> read(file)).hasMessageContaining("name the tutor with --author");
    assertTexts(read(file, "Tutor"), "He go home.\n", "He goes home.\n");
  }

  @Test
  void ofTwoFilesTheRevisionTakesTheChosenAuthorsChanges() throws IOException {
    Docx draft = Docx.of("He go to park[+Ana: today+].");
    Docx revised = Docx.of("He [-go-][+goes+] to [+Bo:the +]park[+Ana: today+].");
    assertTexts(read(draft, revised), "He go to park today.\n", "He goes to the park today.\n");
    assertTexts(
        read(draft, revised, "Tutor"), "He go to park today.\n", "He goes to park today.\n");
  }

  @Test
  void commentsFindTheirCorrections() throws IOException {
    Docx file =
        Docx.of(
                "She [-have-]{1 [+has+] 1} a {2 nice 2} cat and two dog{3 [+s+] 3}.",
                "{4 We all went to the old town and [-see-][+saw+] the big castle there. 4}",
                "It was {5 {6 [-very -] 5} 6}huge.{7  7}")
            .comment(1, "Tutor", "Third person.")
            .comment(2, "Tutor", "A better word?")
            .comment(3, "Tutor", "Plural.")
            .comment(4, "Tutor", "Say more.")
            .comment(5, "Tutor", "Too much.")
            .comment(6, "Bo", "I agree.")
            .comment(7, "Emendo", "Not a tutor's.")
            .comment(8, "Tutor", "Good work.");
    assertThat(marks(read(file)))
        .containsExactly(
            "have -> has: Third person.",
            "nice: A better word?",
            "dog -> dogs: Plural.",
            "We all went to the old town and see the big castle there.: Say more.",
            "see -> saw",
            "very -> : Too much. I agree.");
    assertThat(findings(read(file)).comment()).isEqualTo("Good work.");
    assertThat(marks(read(file, "Tutor"))).last().isEqualTo("very -> : Too much.");
  }

  @Test
  void commentsInTheSecondOfTwoFilesAreCarriedToTheDraft() throws IOException {
    Docx revised =
        Docx.of("Yesterday we {1 went to 1} a {2 nice 2} park.")
            .comment(1, "Tutor", "Past.")
            .comment(2, "Tutor", "Vague.");
    assertThat(marks(read(Docx.of("Yesterday we go to a nice park."), revised)))
        .containsExactly("go -> went: Past.", "nice: Vague.");
  }

  @Test
  void aFileIsNeverUnrelatedToItself() throws IOException {
    Loaded pair = read(Docx.fixture("short-rewrite"));
    assertThat(findings(pair).unrelated()).isFalse();
    Loaded inTwoFiles =
        read(
            Docx.of(pair.subject().prose().text().split("\n+")),
            Docx.of(pair.partner().prose().text().split("\n+")));
    assertThat(marks(inTwoFiles)).isEqualTo(marks(pair)).noneMatch(mark -> mark.contains("Sam"));

    Docx allNew =
        Docx.of(
            "[-My town is small and quiet. It has two schools, a library and a river.-]",
            "[+Mix the flour with some butter. Bake until the top turns golden brown.+]");
    assertThat(findings(read(allNew)).unrelated()).isFalse();
  }

  @Test
  void paragraphsAreSplitAndJoinedAcrossContentControls() {
    assertTexts(
        read(Docx.fixture("content-controls")),
        "I went to the market because \n\nwe needed bread. It was closed.\n\nThe next day was sunny. We walked to the river.\n",
        "I went to the market because we needed bread. It was closed.\n\nThe next day was sunny. \n\nWe walked to the river.\n");
    String control = "<w:sdt><w:sdtPr/><w:sdtContent>%s</w:sdtContent></w:sdt>";
    Docx intoOne = Docx.of(p(mark("del"), "One "), control.formatted(control.formatted(p("two."))));
    assertThat(text(intoOne, View.FINAL)).isEqualTo("One two.\n");
  }

  @Test
  void aResolvedCommentIsNotReadAndNorAreItsReplies() throws IOException {
    assertThat(marks(read(Docx.fixture("resolved-comment")))).isEmpty();
    Map<String, String> file = Docx.entries(Docx.fixture("resolved-comment"));
    String comment =
        "<w:comment w:id='%1$d' w:author='Bo'><w:p w14:paraId='0000000%1$d'><w:r><w:t>%2$s</w:t></w:r></w:p></w:comment>";
    file.compute(
        "word/comments.xml",
        (name, xml) ->
            xml.replace(
                "</w:comments>",
                comment.formatted(1, "Ours.") + comment.formatted(2, "Open.") + "</w:comments>"));
    file.compute(
        "word/commentsExtended.xml",
        (name, xml) ->
            xml.replace(
                "</w15:commentsEx>",
                "<w15:commentEx w15:paraId='00000001' w15:paraIdParent='1A2B3C4D' w15:done='0'/>"
                    + "<w15:commentEx w15:paraId='00000002' w15:done='0'/></w15:commentsEx>"));
    assertThat(new WordFile("a.docx", Docx.zip(file)).prose(View.FINAL).comments())
        .extracting(Comment::text)
        .containsExactly("Open.");
  }

  @Test
  void separatorsAndDeletedFootnotesAreNoProse() {
    String note = "<w:footnote w:type='%s' w:id='%d'>%s</w:footnote>";
    Docx file =
        Docx.of("Bees fly.[-<w:r><w:footnoteReference w:id='2'/></w:r>-]")
            .with("footnotes", note.formatted("separator", -1, p("_____")))
            .with("footnotes", note.formatted("continuationNotice", 0, p("Continued")))
            .with("footnotes", note.formatted("normal", 1, p("Kept.")))
            .with("footnotes", note.formatted("normal", 2, p("Deleted.")));
    assertThat(text(file, View.FINAL)).isEqualTo("Bees fly.\n\nKept.\n");
  }

  private static String item(int list, int level, String text) {
    return p(
        "<w:numPr><w:ilvl w:val='%d'/><w:numId w:val='%d'/></w:numPr>".formatted(level, list),
        text);
  }

  private static String text(Docx file, View view) {
    return new WordFile("a.docx", file.bytes()).prose(view).text();
  }

  private Loaded read(Docx file, String... authors) throws IOException {
    Path path = file.write(folder.resolve("ana.docx"));
    return read(path, path, authors);
  }

  private Loaded read(Docx draft, Docx revised, String... authors) throws IOException {
    return read(
        draft.write(folder.resolve("ana.docx")),
        revised.write(folder.resolve("ana.revised.docx")),
        authors);
  }

  private static Loaded read(Path file) {
    return read(file, file);
  }

  private static Loaded read(Path draft, Path revised, String... authors) {
    return new PairReader(Choices::toSettings, List.of(authors))
        .read(new Pair(Pair.Mode.REVISION, draft, revised));
  }

  private static void assertTexts(Loaded pair, String draft, String revised) {
    assertThat(List.of(pair.subject().prose().text(), pair.partner().prose().text()))
        .containsExactly(draft, revised);
  }

  private static RevisionFindings findings(Loaded pair) {
    return (RevisionFindings) REVIEWER.review(pair.submission());
  }

  private static List<String> marks(Loaded pair) {
    return findings(pair).marks().stream()
        .map(
            mark ->
                mark.original().strip()
                    + (mark.replacement() == null ? "" : " -> " + mark.replacement().strip())
                    + (mark.comment().isEmpty() ? "" : ": " + mark.comment()))
        .toList();
  }
}
