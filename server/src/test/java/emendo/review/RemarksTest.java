package emendo.review;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.correction.explanation.CodeEntry;
import emendo.correction.explanation.CodeSheet;
import emendo.inference.Progress;
import emendo.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What tutors write into a revision besides corrections. */
class RemarksTest {
  private static final Reviewer REVIEWER = new Reviewer(Progress.NONE);
  private static final String DRAFT =
      "My brother have a dog and I like it.\n\nWe walk in the park every day.\n";
  private static final String REVISED = DRAFT.replace("have", "has");
  private static final String CORRECTION = "error AGV have";

  private Settings settings = Settings.DEFAULT.withRemarks();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Well done, Bo. Band 6. Next time use more linking words.",
        "You have some nice ideas here.",
        "Dear Bo,\n\nThis was fun to read. Watch the tenses.\n\nMs Lee",
        "A clear story, with only one slip in grammar.",
        "14/20",
        "Good."
      })
  void aClosingNoteIsTheCommentOnTheEssay(String note) {
    RevisionFindings findings = review(DRAFT, REVISED + "\n" + note + "\n");
    assertThat(findings.comment()).isEqualTo(note);
    assertThat(marks(findings)).containsExactly(CORRECTION);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "In conclusion, a dog is a good friend.",
        "He is the best pet in the world.",
        "I look forward to hearing from you.",
        "Yours sincerely,\nBo"
      })
  void anEndingInTheStudentsVoiceIsACorrection(String ending) {
    RevisionFindings findings = review(DRAFT, REVISED + "\n" + ending + "\n\nGood work!\n");
    assertThat(findings.comment()).isEqualTo("Good work!");
    assertThat(marks(findings)).element(1).asString().startsWith("added");
  }

  @Test
  void aNoteMayStandElsewhereOrFaceADeletedSentence() {
    for (String revision :
        List.of(
            "Comment: A happy story.\n\n" + REVISED,
            REVISED.strip() + " Feedback: A happy story.",
            REVISED + "[A happy story.]")) {
      assertThat(review(DRAFT, revision).comment()).as(revision).isEqualTo("A happy story.");
      assertThat(marks(review(DRAFT, revision))).containsExactly(CORRECTION);
    }
    assertThat(marks(review(DRAFT + "\nThat is all.\n", REVISED + "\nWell done, Bo.\n")))
        .containsExactly(CORRECTION, "removed removed That is all.");
    assertThat(
            review("I play.\n\nWel done to the tem.", "I play.\n\nWell done to the team.")
                .comment())
        .isEmpty();
  }

  @Test
  void bracketsHoldCommentsCodesAndPraise() {
    String revision =
        "My brother has [third person] a dog and I like it [why? give a reason].\n\n[Nice detail!] We walk [vt] in the ==park== every day.\n";
    RevisionFindings findings = review(DRAFT, revision);
    assertThat(marks(findings))
        .containsExactly(
            CORRECTION + ": third person",
            "comment comment it: why? give a reason",
            "praise praise We: Nice detail!",
            "marked VT walk",
            "marked marked park");
    assertThat(findings.marks())
        .extracting(mark -> mark.revisedSpan().of(revision))
        .containsExactly("has", "it", "We", "walk", "park");
    assertThat(findings.count()).isEqualTo(3);
  }

  @Test
  void theStudentsBracketsAndCitationsAreText() {
    assertThat(marks(review("I met [my freind] there.", "I met [my friend] there [1].")))
        .hasSize(2)
        .allMatch(mark -> mark.startsWith("error"));
    settings = Settings.DEFAULT;
    assertThat(marks(review(DRAFT, DRAFT + "\nWell done."))).containsExactly("added added ");
  }

  @Test
  void remarksAnywhereLeaveTheCorrectionsAsTheyWere() {
    Random random = new Random(4);
    for (int round = 0; round < 60; round++) {
      List<String> words = new ArrayList<>(List.of(REVISED.strip().split(" ")));
      int remarks = 1 + random.nextInt(4);
      for (int i = 0; i < remarks; i++) {
        words.add(random.nextInt(words.size() + 1), "[why" + i + "?]");
      }
      String revision = String.join(" ", words);
      RevisionFindings findings = review(DRAFT, revision);
      assertThat(findings.corrections())
          .as(revision)
          .extracting(Mark::replacement)
          .containsExactly("has");
      assertThat(
              findings.marks().stream()
                  .map(Mark::comment)
                  .collect(Collectors.joining())
                  .split("why", -1))
          .as(revision)
          .hasSize(remarks + 1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          VT | VT |
          sp. | Sp |
          agv | AGV |
          Sp, ww | Sp WW |
          VT: we did this on Monday | VT | we did this on Monday
          Prep - at or in? | Prep | at or in?
          my | | my
          TV shows, you mean? | | TV shows, you mean?
          Art, music and drama | | Art, music and drama
          Link this to the title | | Link this to the title
          """)
  void aCommentMayStartWithCodes(String comment, String codes, String text) {
    MarginComment read = MarginComment.read(comment, null);
    assertThat(read.codes().stream().map(CodeEntry::code).collect(Collectors.joining(" ")))
        .isEqualTo(codes == null ? "" : codes);
    assertThat(read.text()).isEqualTo(text == null ? "" : text);
  }

  @Test
  void praiseIsOnlyWhatSaysNothingElse() {
    assertThat(
            List.of(
                "Excellent vocabulary!",
                "Well put, Bo.",
                "I really like this image",
                "✓",
                "This is a lovely phrase :)",
                "Your opening is excellent."))
        .allMatch(comment -> MarginComment.read(comment, null).isPraise());
    assertThat(
            List.of(
                "Good idea, but the tense is wrong",
                "Not good",
                "Present perfect",
                "Good?",
                "Nice. Explain it.",
                "Is this a good example",
                "better",
                "Good point; say more"))
        .noneMatch(comment -> MarginComment.read(comment, null).isPraise());
  }

  @Test
  void theTutorsOwnSheetIsACommentBank() {
    CodeSheet sheet =
        new CodeSheet(
            List.of(
                new CodeEntry(
                    "#ex", "Add an example", "One example for each idea.", "", "", List.of()),
                new CodeEntry("G", "Good word", "It fits well.", "", "", List.of()),
                new CodeEntry("T", "Tiempo", "", "", "", List.of("VT"))));
    settings =
        new Settings(
                new Settings.Corrections(null, sheet, Reveal.ANSWER, false, Settings.Focus.ALL),
                settings.questions(),
                settings.models())
            .withRemarks();
    RevisionFindings findings =
        review(
            DRAFT,
            DRAFT
                .replace("dog", "dog [#EX]")
                .replace("walk", "walk [vt]")
                .replace("park", "park [g]"));
    assertThat(marks(findings))
        .containsExactly(
            "marked #ex dog", "marked T walk", "praise praise park: Good word. It fits well.");
    assertThat(findings.marks().get(0).explanation()).isEqualTo("One example for each idea.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          | TR 6 CC 5 LR 6 GRA 5 | TR 6 CC 5 LR 6 GRA 5 |
          | Good work. Marks: tr: 6,5, CC=5; GRA5 LR 6/9. See me. | TR 6.5 CC 5 LR 6 GRA 5 | Good work. See me.
          | Content 4, Organization 3/5 | C 4 O 3 |
          | Well done. Language 2 is hard. | | Well done. Language 2 is hard.
          ielts | Well done. Task response 6½. | TR 6.5 | Well done.
          ielts | Well done, so TR 6 and CC 5 this time. | TR 6 CC 5 | Well done, so TR 6 and CC 5 this time.
          b2-first | Good work. Use language 2 ways. | | Good work. Use language 2 ways.
          """)
  void marksAreReadFromTheClosingNote(String exam, String note, String grades, String comment) {
    settings =
        settings.withCriteria(exam == null ? List.of() : Criterion.ofExam(exam).orElseThrow());
    RevisionFindings findings = review(DRAFT, REVISED + "\n" + note);
    assertThat(Grade.inShort(findings.grades())).isEqualTo(grades == null ? "" : grades);
    assertThat(findings.comment()).isEqualTo(comment == null ? "" : comment);
    assertThat(marks(findings)).containsExactly(CORRECTION);
  }

  @Test
  void aMarkOffItsScaleIsNamedAndNotPassedOn() {
    settings =
        settings.withCriteria(
            List.of(new Criterion("ID", "Ideas", 10), new Criterion("Effort", "Effort", null)));
    RevisionFindings findings = review(DRAFT, REVISED + "\nIdeas 77\nEffort B+");
    assertThat(Grade.inFull(findings.grades())).isEqualTo("Effort B+");
    assertThat(findings.notices()).singleElement().asString().contains("Ideas 77", "0 to 10");
  }

  private RevisionFindings review(String draft, String revision) {
    return (RevisionFindings)
        REVIEWER.review(
            new Submission.Revision(
                Prose.plain(draft), Prose.plain(revision), Notes.NONE, settings));
  }

  private static List<String> marks(RevisionFindings findings) {
    return findings.marks().stream()
        .map(
            mark ->
                String.join(
                        " ",
                        mark.kind().name().toLowerCase(Locale.ROOT),
                        mark.code(),
                        mark.original().strip())
                    + (mark.comment().isEmpty() ? "" : ": " + mark.comment()))
        .toList();
  }
}
