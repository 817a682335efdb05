package emendo.text;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Dictionary.Countability;
import emendo.text.Dictionary.Reading;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DictionaryTest {
  @ParameterizedTest
  @ValueSource(strings = {"library", "LIBRARY", "london", "i", "colour", "color", "café", "TV"})
  void knowsWords(String word) {
    assertThat(Dictionary.isWord(word)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"libary", "goed", "childs", "", "go+", "東京", "🎉", "\ud83c"})
  void knowsWhatIsNoWord(String word) {
    assertThat(Dictionary.isWord(word)).isFalse();
  }

  @Test
  void readsAFormInEveryWay() {
    assertThat(Dictionary.readings("Saw"))
        .contains(
            new Reading("see", "VBD", Countability.COUNTABLE),
            new Reading("saw", "NN", Countability.COUNTABLE));
    assertThat(Dictionary.readings("advice"))
        .containsExactly(new Reading("advice", "NN", Countability.UNCOUNTABLE));
  }

  @Test
  void inflects() {
    assertThat(Dictionary.inflect("learn", "VBD")).containsExactly("learned", "learnt");
    assertThat(Dictionary.inflect("child", "NNS")).containsExactly("children");
    assertThat(Dictionary.inflect("child", "VBD")).isEmpty();
  }

  @Test
  void tellsBritishFromAmericanSpelling() {
    assertThat(Dictionary.isBritish("colour") && Dictionary.isAmerican("color")).isTrue();
    assertThat(Dictionary.isBritish("color") || Dictionary.isAmerican("colour")).isFalse();
  }

  @Test
  void knowsNames() {
    assertThat(Dictionary.isAlwaysCapitalised("monday")).isTrue();
    assertThat(Dictionary.isAlwaysCapitalised("May")).isFalse();
  }

  @Test
  void servesManyThreads() {
    assertThat(
            IntStream.range(0, 2000)
                .parallel()
                .filter(
                    i ->
                        !Dictionary.readings(i % 2 == 0 ? "went" : "mice")
                            .get(0)
                            .lemma()
                            .equals(i % 2 == 0 ? "go" : "mouse")))
        .isEmpty();
  }
}
