package emendo.question.words;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentencesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[The sun shines.] [The water rises.]",
        "[Yes. Metals conduct.]",
        "[B. Dry soil heats faster.]",
        "[Aims:]\n- [more addresses]\n- [a simpler header]",
        "1.[The table is empty.]\r\n2.i)[less congestion]",
        "[The header is shorter]\n[The length is fixed]",
        "[She rowed out to the\nIsle of Man and rescued\ntwo fishermen.]",
        "[3.5 litres are left.]"
      })
  void cutsSentencesAndItems(String marked) {
    String text = marked.replaceAll("[\\[\\]]", "");
    StringBuilder found = new StringBuilder(text);
    int added = 0;
    for (Sentence sentence : Sentences.of(text)) {
      found
          .insert(sentence.span().start() + added++, '[')
          .insert(sentence.span().end() + added++, ']');
    }
    assertThat(found).hasToString(marked);
  }

  @Test
  void aPersonWhoOnlyOpensSentencesIsStillAName() {
    String text = "Wendy has it. Diva needs it. Water boils. Bees fly. ".repeat(2);
    assertThat(Sentences.of(text, Sentences.names(text)))
        .extracting(sentence -> sentence.tokens().get(0).word())
        .startsWith("Wendy", "Diva", "water", "bees");
  }

  @Test
  void cutsAnEndlessSentenceIntoPiecesAndLosesNoWord() {
    String text = "the dog runs and the cat sleeps ".repeat(100).strip();
    assertThat(Sentences.of(text)).allMatch(piece -> piece.tokens().size() <= Parser.MOST_WORDS);
    assertThat(Words.join(Sentences.tokens(text))).isEqualTo(text);
  }
}
