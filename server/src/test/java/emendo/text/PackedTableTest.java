package emendo.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedTableTest {
  /** "Aa" and "BB" have the same hash in Java. */
  private static final String[] PIECES = {"Aa", "BB", "é", "😀", "'", "\0"};

  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2000})
  void answersAsTheTableThatItWasMadeFrom(int size) {
    Map<String, List<Integer>> table = new HashMap<>();
    while (table.size() < size) {
      table.put(name(), random.ints(random.nextInt(4), -3, 3).boxed().toList());
    }
    PackedTable packed = new PackedTable(PackedTable.pack(table));

    for (int i = 0; i < 5000; i++) {
      String name = name();
      assertThat(Arrays.stream(packed.get(name)).boxed().toList())
          .as(name)
          .isEqualTo(table.getOrDefault(name, List.of()));
    }
  }

  private String name() {
    StringBuilder name = new StringBuilder();
    random.ints(random.nextInt(7), 0, PIECES.length).forEach(i -> name.append(PIECES[i]));
    return name.toString();
  }
}
