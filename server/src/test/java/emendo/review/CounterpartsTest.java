package emendo.review;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CounterpartsTest {
  @Test
  void wordsAreFoundAllThroughALongTextWithManyChanges() {
    String draft = text("On day d%d she go to the market and bought some bread for us. ");
    String revision = draft.replace(" go ", " went slowly ");
    Counterparts counterparts = new Counterparts(draft, revision, Cancellation.NEVER);

    for (String words : new String[] {"day d0 she", "us. On day d7000", "d14999 she"}) {
      assertThat(counterparts.of(find(words, draft))).contains(find(words, revision));
    }
    assertThat(counterparts.of(find("go", draft))).isEmpty();
  }

  @Test
  void aLongTextThatWasReplacedHasNoCounterpartsAndIsNoError() {
    String draft = text("a%d b c ");

    Optional<Span> found =
        new Counterparts(draft, text("x%d y z "), Cancellation.NEVER).of(new Span(0, 2));

    assertThat(found).isEmpty();
  }

  private static String text(String sentence) {
    return IntStream.range(0, 15_000).mapToObj(sentence::formatted).collect(joining());
  }

  private static Span find(String words, String text) {
    return new Span(text.indexOf(words), text.indexOf(words) + words.length());
  }
}
