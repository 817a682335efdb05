package emendo.inference.torch;

import static emendo.text.Cancellation.NEVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.djl.engine.EngineException;
import emendo.inference.UnavailableException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class BatcherTest {
  private final List<List<Integer>> batches = new ArrayList<>();

  @Test
  void sortsByLengthAndRestoresTheOrder() {
    assertThat(negate(new Batcher(10), List.of(9, 1, 30, 4, 2), 99))
        .containsExactly(-9, -1, -30, -4, -2);
    assertThat(batches).containsExactly(List.of(1, 2, 4), List.of(9), List.of(30));
  }

  @Test
  void halvesTheBatchWhenMemoryRunsOutAndRemembers() {
    Batcher batcher = new Batcher(1000);

    assertThat(negate(batcher, Collections.nCopies(8, 10), 2)).hasSize(8);
    negate(batcher, Collections.nCopies(3, 10), 2);
    assertThat(batches).map(List::size).containsExactly(8, 4, 2, 2, 2, 2, 2, 1);
  }

  @Test
  void givesUpWhenOneTextIsTooMuch() {
    assertThatThrownBy(() -> negate(new Batcher(1000), List.of(5, 5), 0))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("too little memory");
  }

  private List<Integer> negate(Batcher batcher, List<Integer> lengths, int memoryFor) {
    return batcher.map(
        lengths,
        length -> length,
        NEVER,
        batch -> {
          batches.add(batch);
          if (batch.size() > memoryFor) {
            throw new EngineException("CUDA out of memory. Tried to allocate 2.00 GiB.");
          }
          return batch.stream().map(length -> -length).toList();
        });
  }
}
