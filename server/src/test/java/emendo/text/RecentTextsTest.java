package emendo.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RecentTextsTest {
  private static final String[] PIECES =
      "a|It| | | |\n|'s|n't|'|.|-|Dr|1|,|a.m.|www.x|é|\u0301|😀|\u200d|\u0d4e|\u00a0".split("\\|");

  private final Random random = new Random(1);

  @Test
  void readsEachTextOnceWhileTheUserTypes() {
    List<String> read = new ArrayList<>();
    RecentTexts<Boolean> texts = new RecentTexts<>(read::add);
    for (int key = 0; key < 50; key++) {
      for (int use = 0; use < 2; use++) {
        texts.get("the draft");
        texts.get("the revision " + key);
      }
    }

    assertThat(read).hasSize(51).doesNotHaveDuplicates();
  }

  @Test
  void borrowedWordsAreThoseOfAFreshReading() {
    for (int i = 0; i < 30_000; i++) {
      String before = pieces(6);
      String after = pieces(6);
      String earlier = before + pieces(3) + after;
      String text = before + pieces(3) + after;

      assertThat(Tokenizer.words(text, earlier, Tokenizer.words(earlier)))
          .as("%s from %s", text, earlier)
          .isEqualTo(Tokenizer.words(text));
    }
  }

  private String pieces(int most) {
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(most + 1), 0, PIECES.length).forEach(i -> text.append(PIECES[i]));
    return text.toString();
  }
}
