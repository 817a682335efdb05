package emendo.correction;

import static emendo.correction.CorrectorPropertyTest.assertRebuilds;
import static emendo.correction.MarkedEssay.BUILT_IN;
import static emendo.text.Cancellation.NEVER;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Texts on which a step that is quadratic, or recursive, would never finish. */
class LimitsTest {
  @Test
  void fiveThousandWordsWithoutAFullStop() {
    String revised = text(1, 5000, Integer.MAX_VALUE);
    String draft = revised.replace(" the ", " ");

    assertThat(BUILT_IN.compare(draft, revised, NEVER).corrections())
        .hasSize(100)
        .allMatch(correction -> correction.replacement().strip().equals("the"));
  }

  @Test
  void oneEnormousWord() {
    String word = "ab".repeat(250_000);

    assertThat(BUILT_IN.compare("I saw " + word + ".", "I saw " + word + "s.", NEVER).corrections())
        .singleElement()
        .matches(correction -> correction.span().start() == 6);
  }

  @Test
  void twoMegabytes() {
    String text = text(2, 150_000, 12);

    Comparison comparison =
        BUILT_IN.compare(text + " He go home. " + text, text + " He goes home. " + text, NEVER);

    assertThat(2 * text.length()).isGreaterThan(2_000_000);
    assertThat(comparison.corrections())
        .extracting(Correction::replacement)
        .containsExactly("goes");
  }

  @Test
  void longUnrelatedTexts() {
    for (int sentence : List.of(12, Integer.MAX_VALUE)) {
      Comparison comparison =
          BUILT_IN.compare(text(3, 50_000, sentence), text(4, 50_000, sentence), NEVER);

      assertThat(comparison.unrelated()).isTrue();
    }
  }

  @Test
  void theSameWordsOverAndOver() {
    assertRebuilds("very ".repeat(5000), "very ".repeat(4000));
    assertRebuilds("He go home. ".repeat(2000), "He goes home. ".repeat(2001));
    assertRebuilds("a , ".repeat(1500), ", a a ".repeat(1000));
    assertRebuilds("! ".repeat(5000), "? ".repeat(5000));
  }

  @Test
  void anEmptySide() {
    assertThat(BUILT_IN.compare("", " \n", NEVER).corrections()).isEmpty();
    assertRebuilds("", text(5, 5000, 12));
    assertRebuilds(text(5, 5000, Integer.MAX_VALUE), "");
  }

  /** Words of random letters, with "the" before every fiftieth. */
  private static String text(int seed, int words, int wordsInSentence) {
    Random random = new Random(seed);
    return IntStream.rangeClosed(1, words)
        .mapToObj(
            i ->
                (i % 50 == 25 ? "the " : "")
                    + random.ints(6, 'a', 'z' + 1).mapToObj(Character::toString).collect(joining())
                    + (i % wordsInSentence == 0 ? "." : ""))
        .collect(joining(" "));
  }
}
