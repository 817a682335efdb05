package emendo.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TaggerTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "I |do|n't |know|, |and |she |can|not|.",
        "It|'s |the |boys|' |well|-|known |\"|den|\"|...",
        "Dr. |Li |paid |$|1,200.50 |at |10:30 |a.m. |at |https://example.org/a?b=1|.",
        "👩‍👩‍👧|🇯🇵 |東京 |o'clock",
        "it |'s |'|s|'"
      })
  void cutsWords(String marked) {
    assertThat(Tokenizer.words(marked.replace("|", "")))
        .extracting(Word::text)
        .containsExactly(marked.split(" ?\\|"));
  }

  @Test
  void straightensQuotesAndComposesAccents() {
    assertThat(Tokenizer.words("\ufeff“cafe\u0301’s”\u00a0o\u00adpen"))
        .extracting(Word::text)
        .containsExactly("\"", "café", "'s", "\"", "open");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It rained. |we stayed in!? |\"Why?\" she asked. |(Nobody knew.) |Fine.",
        "Mr. J. Smith met the U.S. Army at 5 p.m. |They had tea, cake etc. and left.",
        "Dear Sam,\r\n\r\n|This line\r\nis wrapped.|No space.\n\n|1. A list"
      })
  void findsSentences(String marked) {
    String text = marked.replace("|", "");
    assertThat(SentenceSplitter.spans(text))
        .extracting(span -> span.of(text))
        .containsExactly(marked.split("\\s*\\|"));
  }

  @Test
  void tagsAndLemmatises() {
    assertThat(
            Tagger.tag("I didn’t see Anna's children (twins).").stream()
                .map(token -> token.lemma() + "/" + token.tag())
                .collect(joining(" ")))
        .isEqualTo(
            "i/PRP do/VBD not/RB see/VB anna/NNP 's/POS child/NNS (/-LRB- twin/NNS )/-RRB- ./.");
  }
}
