package emendo.review;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.inference.Progress;
import emendo.text.Edit;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.workspace.markdown.Markdown;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every difference in prose is reported, and a fix that is offered is right. ¶ is a line break. */
class NothingDroppedTest {
  private static final int CASES = Integer.getInteger("cases", 200);
  private static final Reviewer REVIEWER = new Reviewer(Progress.NONE);

  /** Each has the same first and last letter when it is mended. */
  private static final List<String> MISTAKES =
      List.of(
          "freind friend",
          "Sumer Summer",
          "beutiful beautiful",
          "becuase because",
          "adress address");

  /** W is the word, F its first letter and R the rest, B all but its last letter, and L that. */
  private static final List<String> INLINE =
      List.of(
          "W",
          "**W**",
          "_W_",
          "~~W~~",
          "[W](a.md)",
          "[my W][1]",
          "[my W][1][again][2]",
          "W[1]",
          "W[^n]",
          "[my W]",
          "[my W][]",
          "**F**R",
          "B*L*",
          "[F](a.md)R",
          "`ls` W",
          "W `ls`",
          "https://a.org/b W",
          "<b>W</b>",
          "W&nbsp;so",
          "![](a.png)W",
          "\u200eW\u200e",
          "F\u200bR");

  private static final List<String> BLOCKS =
      List.of(
          "%s",
          "## %s",
          "> %s",
          "- %s",
          "7. %s",
          "[^a]: %s",
          "[^b]: A note.\n\n    %s",
          "| A |\n|---|\n| %s |",
          "- A list.\n\n  %s");
  private static final List<String> SENTENCES =
      List.of("%s is what we wrote.", "They all know the %s", "Nobody saw a %s in the park.");

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '§',
      textBlock =
          """
          Many farmer[1] live here.¶¶[1]: a.md          → Many farmers[1] live here.¶¶[1]: a.md         → =
          Ask [my freind] now.¶¶[my freind]: a.md       → Ask [my friend] now.¶¶[my friend]: a.md       → no fix
          Ask [my freind] now.¶¶[my freind]: a.md       → Ask [my friend] now.¶¶[my freind]: a.md       → no fix
          1. Unconected parts                           → Unconnected parts                             → 1. Unconnected parts
          Unconected parts                              → 1. Unconnected parts                          → Unconnected parts
          1. Unconected parts                           → 2. Unconnected parts                          → 1. Unconnected parts
          Hot.[^1]¶¶[^1]: Sumer                         → Hot.[^1]¶¶[^1]: Summer                        → =
          Hot.[^1]¶¶[^1]: A note.¶¶    Sumer            → Hot.[^1]¶¶[^1]: A note.¶¶    Summer           → =
          [my freind][1][again][2]¶¶[1]: a¶[2]: b       → [my friend][1][again][2]¶¶[1]: a¶[2]: b       → =
          See [freind][1][agian][2].¶¶[1]: a¶[2]: b     → See [friend][1][again][2].¶¶[1]: a¶[2]: b     → no fix
          I am **un**hapy.                              → I am **un**happy.                             → =
          I have two `list` here.                       → I have two `list`s here.                      → no fix
          He enjoys to [swim](a.md).                    → He enjoys [swimming](a.md).                   → =
          Hello.¶¶    I has a cat.                      → Hello.¶¶    I have a cat.                     → =
          """)
  void aMistakeInsideMarkupIsReported(String draft, String revised, String fixed) {
    String source = draft.replace('¶', '\n');
    List<Mark> marks = review(Markdown.prose(source), Markdown.prose(revised.replace('¶', '\n')));
    assertThat(marks).hasSize(1);
    if (fixed.equals("no fix")) {
      assertThat(marks.get(0).fix()).isEmpty();
      assertThat(marks.get(0).explanation()).contains("yourself");
    } else {
      assertThat(fixAll(source, marks).replace('\n', '¶'))
          .isEqualTo(fixed.equals("=") ? revised : fixed);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1. One thing, 2. One thing",
    "1. One thing, One thing",
    "Run `lss` now., Run `ls` now.",
    "See https://a.org now., See https://b.org now."
  })
  void codeAddressesAndNumbersAreNoProse(String draft, String revised) {
    assertThat(review(Markdown.prose(draft), Markdown.prose(revised))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\u200e", "\u202d", "\u200b", "\u2060", "\u00ad", "\ufeff", "\u200d"})
  void anInvisibleMarkIsNoMistakeWhereverItStands(String mark) {
    String clean = "# Pets\n\nI don't have a cat, but it's \"fine\".";
    for (int at = 0; at <= clean.length(); at++) {
      String text = new StringBuilder(clean).insert(at, mark).toString();
      assertThat(review(Prose.plain(text), Prose.plain(clean))).as("at %d", at).isEmpty();
      assertThat(review(Prose.plain(clean), Prose.plain(text))).as("at %d", at).isEmpty();
      assertThat(review(Markdown.prose(text), Markdown.prose(clean))).as("at %d", at).isEmpty();
    }
  }

  @Test
  void everyPlantedMistakeIsFoundAndItsFixGivesTheRevision() {
    Random random = new Random(12);
    for (int round = 0; round < CASES; round++) {
      List<String> blocks = shuffled(BLOCKS, random);
      List<String> mistakes = shuffled(MISTAKES, random);
      StringBuilder draft = new StringBuilder();
      StringBuilder revised = new StringBuilder();
      StringBuilder fixed = new StringBuilder();
      StringBuilder targets = new StringBuilder("[^n]: So.\n\n[1]: a.md\n[2]: b.md\n");
      List<Span> planted = new ArrayList<>();
      for (int i = 0; i < SENTENCES.size(); i++) {
        String inline = INLINE.get(random.nextInt(INLINE.size()));
        String frame = blocks.get(i).formatted(SENTENCES.get(i)) + "\n\nAnd so on.\n\n";
        String[] words = mistakes.get(i).split(" ");
        String wrong = written(inline, words[0]);
        String right = written(inline, words[1]);
        boolean namesItsTarget = inline.equals("[my W]") || inline.equals("[my W][]");
        targets.append(namesItsTarget ? "[my " + words[0] + "]: c.md\n" : "");
        planted.add(new Span(0, wrong.length()).shift(draft.length() + frame.indexOf("%s")));
        draft.append(frame.formatted(wrong));
        revised.append(frame.formatted(right));
        fixed.append(frame.formatted(namesItsTarget ? wrong : right));
      }
      String source = draft.toString() + targets;
      List<Mark> marks =
          review(Markdown.prose(source), Markdown.prose(revised.toString() + targets));
      assertThat(marks).as("%s", source).hasSameSizeAs(planted);
      for (int i = 0; i < marks.size(); i++) {
        assertThat(marks.get(i).span().overlaps(planted.get(i))).as("%s", source).isTrue();
      }
      assertThat(fixAll(source, marks).replaceAll("\\p{Cf}", ""))
          .isEqualTo((fixed.toString() + targets).replaceAll("\\p{Cf}", ""));
    }
  }

  private static String written(String inline, String word) {
    StringBuilder text = new StringBuilder();
    int last = word.length() - 1;
    for (char c : inline.toCharArray()) {
      text.append(
          switch (c) {
            case 'W' -> word;
            case 'F' -> word.substring(0, 1);
            case 'R' -> word.substring(1);
            case 'B' -> word.substring(0, last);
            case 'L' -> word.substring(last);
            default -> String.valueOf(c);
          });
    }
    return text.toString();
  }

  private static List<String> shuffled(List<String> items, Random random) {
    List<String> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  private static String fixAll(String text, List<Mark> marks) {
    return Edit.applyAll(text, marks.stream().flatMap(mark -> mark.fix().stream()).toList());
  }

  private static List<Mark> review(Prose draft, Prose revised) {
    return ((RevisionFindings)
            REVIEWER.review(new Submission.Revision(draft, revised, Notes.NONE, Settings.DEFAULT)))
        .marks();
  }
}
