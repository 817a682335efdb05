package emendo.question.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.text.Token;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClashTest {
  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      The door is open. | The door is [closed].
      The door is open. | The door is not closed.
      The terminals are connected. | They are [not connected].
      He has a blue hat. | He has a [red] hat.
      He has a blue hat. | He has a hat and a red shirt.
      The war ended in 1918. | It ended in [1945].
      Yes, foil is a metal. | [No], it is too thin.
      Agree. Sound is movement. | Yes, it moves.
      A. It has more surface. | [B]. It is taller.
      No. String is an insulator. | String is an insulator.
      It depends on whether or not they share a path. | If they share a path.
      """)
  void findsTheWordsThatStandAgainstTheReference(String reference, String marked) {
    String answer = marked.replaceAll("[\\[\\]]", "");
    List<Token> sentence = Sentences.tokens(reference);
    String found =
        Clash.find(sentence, new Vocabulary(sentence), Sentences.tokens(answer))
            .map(
                clash ->
                    new StringBuilder(answer)
                        .insert(clash.said().end(), ']')
                        .insert(clash.said().start(), '[')
                        .toString())
            .orElse(answer);
    assertThat(found).isEqualTo(marked);
  }
}
