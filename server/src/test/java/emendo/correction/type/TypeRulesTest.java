package emendo.correction.type;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.correction.MarkedChange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class TypeRulesTest {
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "codes.txt", delimiter = '\t')
  void selectsTheMarkedCode(String sentence) {
    MarkedChange marked = MarkedChange.parse(sentence);

    assertThat(TypeRules.select(marked.change())).as(sentence).isEqualTo(marked.code());
  }
}
