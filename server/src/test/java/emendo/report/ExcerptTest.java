package emendo.report;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExcerptTest {
  /** A slash is a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          It is late. We/[go] home. It rains.   ; We [go] home.
          - Tea/- We [go] home/- Milk           ; - We [go] home
          1) Tea/2) We [go] home/3) Milk        ; 2) We [go] home
          | a | b |/| we [go] | c |/| d | e |   ; | we [go] | c |
          Tea/# Monday/We [go] home             ; We [go] home
          - We go[]/- Milk                      ; - We go[]
          """)
  void keepsToTheSentenceOrTheItem(String markedUp, String shown) {
    String text = markedUp.replaceAll("[\\[\\]]", "").replace('/', '\n');
    Excerpt excerpt =
        Excerpt.of(text, new Span(markedUp.indexOf('['), markedUp.indexOf(']') - 1), 40);
    assertThat(excerpt.before() + "[" + excerpt.words() + "]" + excerpt.after()).isEqualTo(shown);
  }
}
