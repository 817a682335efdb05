package emendo.review;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Repository;
import emendo.inference.Progress;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Prose;
import emendo.text.SentenceSplitter;
import emendo.text.Span;
import emendo.workspace.markdown.Markdown;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A student mends, moves, deletes and rewrites sentences at random, and the test knows which. */
class StudentEditsPropertyTest {
  private static final int ROUNDS = Integer.getInteger("cases", 60);
  private static final Reviewer REVIEWER = new Reviewer(Progress.NONE);
  private static final List<String> OTHER_SENTENCES =
      List.of(
          "A zebra and a goat are in the garden.",
          "I do not know what to say about it.",
          "It has been a long year for all of us, and we need a rest.",
          "There are some reasons for this, however.",
          "My uncle went to the bank at noon.");

  /**
   * A sentence as the student has it, as it is with every fix, and the state of each of its marks.
   */
  private record Sentence(String text, String mended, Map<String, String> states) {}

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1-my-town/amara", "1-my-town/jun", "1-my-town/lucia", "1-my-town/omar",
        "2-a-journey/amara", "2-a-journey/jun", "2-a-journey/lucia", "2-a-journey/omar",
        "3-phones/amara", "3-phones/jun", "3-phones/lucia"
      })
  void eachMarkHasTheStateOfItsSentence(String essay) throws IOException {
    Marking marking = mark(sample(essay + ".draft.md"), sample(essay + ".revised.md"));
    for (int seed = 0; seed < ROUNDS; seed++) {
      checkRandomEdits(marking, new Random(seed));
    }
  }

  static void checkRandomEdits(Marking marking, Random random) {
    List<Sentence> sentences = mendSome(marking, random);
    Map<String, String> expected = new HashMap<>();
    sentences.forEach(sentence -> expected.putAll(sentence.states));
    List<String> others = new ArrayList<>(OTHER_SENTENCES);
    Collections.shuffle(others, random);
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at = random.nextInt(sentences.size());
      String other = others.remove(0);
      switch (random.nextInt(5)) {
        case 0 -> sentences.remove(at).states.keySet().forEach(id -> expected.put(id, "lost"));
        case 1 ->
            sentences
                .set(at, new Sentence(other, other, Map.of()))
                .states
                .keySet()
                .forEach(id -> expected.put(id, "lost"));
        case 2 -> sentences.add(random.nextInt(sentences.size()), sentences.remove(at));
        case 3 -> Collections.rotate(sentences, at);
        default -> sentences.add(at, new Sentence(other, other, Map.of()));
      }
    }
    StringBuilder typed = new StringBuilder();
    for (Sentence sentence : sentences) {
      boolean endsParagraph = !sentence.text.endsWith(".") || random.nextInt(4) == 0;
      typed.append(sentence.text).append(endsParagraph ? "\n\n" : " ");
    }
    String text = typed.toString();
    List<Mark> marks = carry(marking, text);
    assertThat(
            marks.stream()
                .filter(Mark::isCorrection)
                .collect(Collectors.toMap(Mark::id, StudentEditsPropertyTest::state)))
        .as("%s", text)
        .isEqualTo(expected);
    assertThat(fixAll(text, marks))
        .as("%s", text)
        .isEqualToNormalizingWhitespace(
            sentences.stream().map(Sentence::mended).collect(Collectors.joining(" ")));
  }

  @Test
  void theTutorsWholeSentenceChangesCanBeMadeInAnyOrder() {
    List<String> all = new ArrayList<>(OTHER_SENTENCES);
    all.addAll(
        List.of(
            "Every summer we swim in the cold lake.",
            "Nobody likes the noise of the trains.",
            "Her brother plays football on Sundays."));
    for (int seed = 0; seed < ROUNDS; seed++) {
      Random random = new Random(seed);
      Collections.shuffle(all, random);
      List<String> changed = new ArrayList<>(all.subList(0, 6));
      changed.add(random.nextInt(6), changed.remove(random.nextInt(6)));
      changed.remove(random.nextInt(6));
      changed.add(random.nextInt(6), all.get(7));
      String draft = String.join(" ", all.subList(0, 6));
      String revised = String.join(" ", changed);
      Marking marking = mark(Prose.plain(draft), Prose.plain(revised));
      String text = draft;
      for (int left = marking.marks().size(); left > 0; left--) {
        List<Edit> fixes =
            carry(marking, text).stream().flatMap(mark -> mark.fix().stream()).toList();
        assertThat(fixes).as("%s\n%s\n%s", draft, revised, text).hasSize(left);
        text = Edit.applyAll(text, List.of(fixes.get(random.nextInt(left))));
      }
      assertThat(text).as("%s", draft).isEqualToNormalizingWhitespace(revised);
      assertThat(carry(marking, text)).allMatch(mark -> mark.status() == Mark.Status.DONE);
    }
  }

  /** Sentences that a correction reaches across stay together. */
  private static List<Sentence> mendSome(Marking marking, Random random) {
    List<Sentence> sentences = new ArrayList<>();
    int start = -1;
    for (Span next : SentenceSplitter.spans(marking.draft())) {
      start = start < 0 ? next.start() : start;
      Span span = new Span(start, next.end());
      List<Mark> marks =
          marking.marks().stream().filter(mark -> mark.span().touches(span)).toList();
      if (marks.stream().allMatch(mark -> span.contains(mark.span()))) {
        Map<String, String> states = new HashMap<>();
        marks.forEach(mark -> states.put(mark.id(), random.nextInt(3) == 0 ? "done" : "open"));
        List<Mark> done =
            marks.stream().filter(mark -> "done".equals(states.get(mark.id()))).toList();
        String upToEnd = marking.draft().substring(0, span.end());
        sentences.add(
            new Sentence(
                fixAll(upToEnd, done).substring(start),
                fixAll(upToEnd, marks).substring(start),
                states));
        start = -1;
      }
    }
    return sentences;
  }

  private static String state(Mark mark) {
    return mark.status() == Mark.Status.CHANGED ? "lost" : SelfCorrectionTest.state(mark);
  }

  private static String fixAll(String text, List<Mark> marks) {
    return Edit.applyAll(text, marks.stream().flatMap(mark -> mark.fix().stream()).toList());
  }

  private static Prose sample(String name) throws IOException {
    return Markdown.prose(Files.readString(Repository.ROOT.resolve("samples/class/" + name)));
  }

  static Marking mark(Prose draft, Prose revised) {
    return REVIEWER.mark(
        new Submission.Revision(draft, revised, Notes.NONE, Settings.DEFAULT), Cancellation.NEVER);
  }

  static List<Mark> carry(Marking marking, String text) {
    return ((RevisionFindings)
            REVIEWER.review(
                new Submission.HandedBack(
                    Prose.plain(text), marking, Notes.NONE, Settings.DEFAULT)))
        .marks();
  }
}
