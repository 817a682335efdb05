package emendo.review;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Repository;
import emendo.inference.Progress;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Prose;
import emendo.text.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The marks of a frozen draft follow the student's edits. */
class SelfCorrectionTest {
  private static final Reviewer REVIEWER = new Reviewer(Progress.NONE);
  private static final String DRAFT =
      "Yesterday he go to the shop. He bought apple and some some milk.";
  private static final String REVISED =
      "Yesterday he went to the shop. He bought an apple and some milk.";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          he go to; he go to; open open open;
          he go to; he went to; done open open;
          he go to; he walked to; changed open open;
          he go to; he did go to; changed open open;
          he go to; he to; changed open open;
          bought apple; bought an apple; open done open;
          bought apple; bought one apple; open changed open;
          bought apple; bought apples; open changed open;
          some some; some; open open done;
          the shop.; the big shop.; open open open; big
          shop.; shop. It was far.; open open open; It was far.
          shop.; shop. He was happy.; open open open; He was happy.
          Yesterday; Yesterday was fine. Yesterday; open open open; Yesterday was fine.
          milk.; milk. Then he left.; open open open; Then he left.
          go to the; go  to\u00a0the; open open open;
          """)
  void anEditIsAFixAnotherFixOrNewText(String words, String typed, String statuses, String added) {
    String text = DRAFT.replace(words, typed);
    List<Mark> marks = carry(mark(DRAFT, REVISED), text);
    assertThat(
            marks.stream()
                .filter(Mark::isCorrection)
                .map(mark -> mark.status().name().toLowerCase(Locale.ROOT)))
        .containsExactly(statuses.split(" "));
    assertThat(
            marks.stream().filter(mark -> !mark.isCorrection()).map(mark -> mark.span().of(text)))
        .containsExactlyElementsOf(Stream.ofNullable(added).toList());
  }

  /**
   * "|" is a paragraph break. Each mark is shown as its status, or as the first word of its title.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          My name is Ana. We live in Porto.|It is big town.; deleted deleted deleted open; My name is Ana. We live in Porto.|It is a big town.
          My name is Ana. Pets make me happy. We live in Porto.|It is big town.; rewritten rewritten rewritten open; My name is Ana. Pets make me happy. We live in Porto.|It is a big town.
          My name is Ana. A cat and a dog sleep on my bed. We live in Porto.|It is big town.; rewritten rewritten rewritten open; My name is Ana. A cat and a dog sleep on my bed. We live in Porto.|It is a big town.
          It is big town.|My name is Ana. However I have a dog and cat. We live in Porto.; open open done open; It is a big town.|My name is Ana. However, I have a dog and a cat. We live in Porto.
          My name is Ana. However I have dog. We live in Porto.|It is big town.; open open deleted open; My name is Ana. However, I have a dog. We live in Porto.|It is a big town.
          My name is Ana. However I have dog and cat, and we live in Porto.|It is big town.; open open open new open; My name is Ana. However, I have a dog and a cat, and we live in Porto.|It is a big town.
          My name is Ana. However I have dog and cat We live in Porto.|It is big town.; open open open open; My name is Ana. However, I have a dog and a cat We live in Porto.|It is a big town.
          """)
  void marksGoWithTheirSentence(String typed, String states, String fixed) {
    Marking marking =
        mark(
            "My name is Ana. However I have dog and cat. We live in Porto.\n\nIt is big town.",
            "My name is Ana. However, I have a dog and a cat. We live in Porto.\n\nIt is a big town.");
    String text = typed.replace("|", "\n\n");
    List<Mark> marks = carry(marking, text);
    assertThat(marks.stream().map(SelfCorrectionTest::state)).containsExactly(states.split(" "));
    assertThat(Edit.applyAll(text, marks.stream().flatMap(mark -> mark.fix().stream()).toList()))
        .isEqualTo(fixed.replace("|", "\n\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          I like the nature very much.; open
          I like nature very much.; done
          I like the mountains very much.; changed
          I very much.; deleted
          """)
  void aWordIsLeftOutOnlyBetweenItsOwnNeighbours(String text, String state) {
    assertThat(carry(mark("I like the nature very much.", "I like nature very much."), text))
        .filteredOn(Mark::isCorrection)
        .map(SelfCorrectionTest::state)
        .containsExactly(state);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ' '; This file is empty now
          Cats sleep all day. They hunt at night. Some of them like the water.; This is not the text
          """)
  void anEmptiedOrPastedOverTextGetsOneNotice(String text, String notice) {
    RevisionFindings findings = review(mark(DRAFT, REVISED), text, Notes.NONE);
    assertThat(findings.notices()).singleElement().asString().startsWith(notice);
    assertThat(findings.marks()).isEmpty();
    assertThat(findings.isReplaced()).isTrue();
  }

  @Test
  void aTutorMayAcceptADeletion() {
    Marking marking = mark(DRAFT, REVISED);
    Note accept =
        Note.of(Note.Type.ACCEPT_CHANGE, Anchor.at(DRAFT, marking.marks().get(0).origin()), "");
    Mark first =
        review(marking, "He bought apple and some some milk.", Notes.NONE.with(accept))
            .marks()
            .get(0);
    assertThat(first.status()).isEqualTo(Mark.Status.DONE);
    assertThat(first.title()).isEqualTo(marking.marks().get(0).title());
  }

  @Test
  void aDeletedSentenceIsListedOnceAndAcceptedAsAWhole() {
    String draft = "My name is Ana. However I have dog and cat. We live in Porto.";
    Marking marking =
        mark(draft, "My name is Ana. However, I have a dog and a cat. We live in Porto.");
    String text = "My name is Ana. We live in Porto.";

    assertThat(RevisionFindings.listed(carry(marking, text)))
        .singleElement()
        .satisfies(mark -> assertThat(mark.explanation()).contains("However I have dog and cat."));
    Note accept =
        Note.of(Note.Type.ACCEPT_CHANGE, Anchor.at(draft, marking.marks().get(0).origin()), "");
    assertThat(review(marking, text, Notes.NONE.with(accept)).progress()).isEqualTo("3 of 3 done");
  }

  @Test
  void anErrorInAMovedSentenceHasItsCodeAndIsDoneWithTheMove() {
    String rest = "My town is small and rather quiet. It has two schools and a library.";
    String revised = rest + " The old river is full every spring.";
    Marking marking = mark("The old river are full every spring. " + rest, revised);

    assertThat(marking.marks())
        .filteredOn(Mark::isError)
        .extracting(Mark::code)
        .containsExactly("AGV");
    assertThat(review(marking, revised, Notes.NONE).progress()).isEqualTo("3 of 3 done");
  }

  @Test
  void praiseAndRemarksGoWithTheirWords() {
    Notes notes =
        Notes.NONE
            .with(Note.of(Note.Type.PRAISE, Anchor.at(DRAFT, new Span(0, 9)), ""))
            .with(Note.of(Note.Type.MARK, Anchor.at(DRAFT, new Span(23, 27)), ""));
    Marking marking =
        REVIEWER.mark(
            new Submission.Revision(
                Prose.plain(DRAFT), Prose.plain(DRAFT), notes, Settings.DEFAULT),
            Cancellation.NEVER);
    String rest = "He bought apple and some some milk.";
    String moved = rest + " Yesterday he go to the shop.";
    assertThat(carry(marking, moved))
        .map(mark -> mark.span().of(moved))
        .containsExactly("Yesterday", "shop");
    assertThat(carry(marking, rest)).map(SelfCorrectionTest::state).containsExactly("deleted");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-my-town/amara", "2-a-journey/jun", "3-phones/lucia", "1-my-town/omar"})
  void fixesInAnyOrderEndInTheRevisionAndKeepNewSentences(String essay) throws IOException {
    Path samples = Repository.ROOT.resolve("samples/class");
    String draft = Files.readString(samples.resolve(essay + ".draft.md"));
    String revised = Files.readString(samples.resolve(essay + ".revised.md"));
    Marking marking = mark(draft, revised);
    String added = "Zebras never knit scarves. ";
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      int[] starts =
          Pattern.compile("(?<=\\. )[A-Z]")
              .matcher(draft)
              .results()
              .mapToInt(MatchResult::start)
              .filter(
                  at ->
                      marking.marks().stream().noneMatch(mark -> mark.span().touches(Span.at(at))))
              .toArray();
      String text =
          new StringBuilder(draft).insert(starts[random.nextInt(starts.length)], added).toString();
      for (int left = marking.marks().size(); left > 0; left--) {
        List<Edit> fixes =
            carry(marking, text).stream().flatMap(mark -> mark.fix().stream()).toList();
        assertThat(fixes).as("seed %d: %s", seed, text).hasSize(left);
        text = Edit.applyAll(text, List.of(fixes.get(random.nextInt(left))));
      }
      assertThat(text).contains(added);
      assertThat(text.replace(added, "")).isEqualToNormalizingWhitespace(revised);
      assertThat(carry(marking, text))
          .filteredOn(Mark::isCorrection)
          .allMatch(mark -> mark.status() == Mark.Status.DONE);
    }
  }

  private static Marking mark(String draft, String revised) {
    return REVIEWER.mark(
        new Submission.Revision(
            Prose.plain(draft), Prose.plain(revised), Notes.NONE, Settings.DEFAULT),
        Cancellation.NEVER);
  }

  private static List<Mark> carry(Marking marking, String text) {
    return review(marking, text, Notes.NONE).marks();
  }

  private static RevisionFindings review(Marking marking, String text, Notes notes) {
    return (RevisionFindings)
        REVIEWER.review(
            new Submission.HandedBack(Prose.plain(text), marking, notes, Settings.DEFAULT));
  }

  static String state(Mark mark) {
    boolean titled = mark.status() == Mark.Status.CHANGED || mark.kind() == Mark.Kind.NEW;
    return (titled ? mark.title().split("\\W")[0] : mark.status().name()).toLowerCase(Locale.ROOT);
  }
}
