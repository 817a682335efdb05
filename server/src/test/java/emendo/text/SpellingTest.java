package emendo.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @ParameterizedTest
  @CsvSource({
    "london, London, 0",
    "libary, library, 1",
    "freind, friend, 1",
    "confort, comfort, 1",
    "tommorow, tomorrow, 2",
    "'', the, 3",
    "cat, dog, 3"
  })
  void countsTheSlipsInEitherDirection(String one, String other, int slips) {
    assertThat(Spelling.distance(one, other)).isEqualTo(slips);
    assertThat(Spelling.distance(other, one)).isEqualTo(slips);
  }
}
