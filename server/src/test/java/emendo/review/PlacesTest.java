package emendo.review;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An anchor finds its words again, and no others. */
class PlacesTest {
  private static final String TEXT =
      "I like tea. My friend like tea too, and \"we\" like cake. I like tea.";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Hello there. I like tea. My friend [like] tea too, and "we" like cake.
          I like coffee. My best friend [like] tea too, and “we” like cake. I like tea.
          I like tea.  My\u00a0friend   [like] tea.
          I like tea. My friend likes tea too, and "we" like cake. I like tea.
          We like cake.
          """)
  void itSurvivesEditsElsewhereAndGoesWithItsWords(String marked) {
    int at = TEXT.indexOf("like tea too");
    Optional<Span> expected =
        Optional.of(marked.indexOf('['))
            .filter(start -> start >= 0)
            .map(start -> new Span(start, start + 4));
    assertThat(
            new Places(marked.replaceAll("[\\[\\]]", ""))
                .find(Anchor.at(TEXT, new Span(at, at + 4))))
        .isEqualTo(expected);
  }

  @Test
  void theDigestsInStoredNotesNeverChange() {
    assertThat(new Places(TEXT).digest(new Span(12, 21))).isEqualTo("83992f8a-2");
  }

  @Test
  void everyWordOfARepetitiveTextHasItsOwnAnchor() {
    Random random = new Random(1);
    String text =
        random
            .ints(300, 0, 10)
            .mapToObj(n -> n == 0 ? "no" : "yes")
            .collect(Collectors.joining(" "));
    Places places = new Places(text);
    for (Word word : Tokenizer.words(text)) {
      assertThat(places.find(places.anchor(word.span()))).contains(word.span());
    }
  }
}
