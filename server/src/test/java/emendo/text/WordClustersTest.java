package emendo.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordClustersTest {
  /** "Aa" and "BB" have the same hash. */
  private static final String[] PIECES = {"Aa", "BB", "é", "😀", "'", "x"};

  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2000})
  void answersAsTheTableThatItWasMadeFrom(int words) {
    Map<String, String> table = new HashMap<>();
    while (table.size() < words) {
      table.put(word(), String.valueOf(random.nextInt(300)));
    }
    WordClusters clusters = new WordClusters(table);

    assertThat(clusters.entrySet()).isEqualTo(table.entrySet());
    for (int i = 0; i < 5000; i++) {
      String word = word();
      assertThat(clusters.get(word)).as(word).isEqualTo(table.get(word));
    }
  }

  private String word() {
    StringBuilder word = new StringBuilder();
    random.ints(random.nextInt(7), 0, PIECES.length).forEach(i -> word.append(PIECES[i]));
    return word.toString();
  }
}
