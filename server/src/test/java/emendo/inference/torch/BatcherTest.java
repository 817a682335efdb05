package emendo.inference.torch;

import static emendo.text.Cancellation.NEVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.djl.engine.EngineException;
import emendo.inference.UnavailableException;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.ReentrantLock;
import org.junit.jupiter.api.Test;

class BatcherTest {
  private final ReentrantLock turn = new ReentrantLock(true);
  private final List<List<Integer>> batches = new ArrayList<>();

  @Test
  void sortsByLengthAndRestoresTheOrder() {
    assertThat(negating(10, 99).map(List.of(9, 1, 30, 4, 2), NEVER))
        .containsExactly(-9, -1, -30, -4, -2);
    assertThat(batches).containsExactly(List.of(1, 2, 4), List.of(9), List.of(30));
  }

  @Test
  void callersThatWaitShareABatch() throws Exception {
    Batcher<Integer, Integer> batcher = negating(100, 99);
    turn.lock();
    FutureTask<List<Integer>> first = queue(batcher, List.of(3, 1), NEVER);
    FutureTask<List<Integer>> second = queue(batcher, List.of(2), NEVER);
    turn.unlock();

    assertThat(first.get()).containsExactly(-3, -1);
    assertThat(second.get()).containsExactly(-2);
    assertThat(batches).containsExactly(List.of(1, 2, 3));
  }

  @Test
  void aCallerCancelledInMidBatchTakesNobodyWithIt() throws Exception {
    Batcher<Integer, Integer> batcher = negating(100, 99);
    turn.lock();
    FutureTask<List<Integer>> first = queue(batcher, List.of(1), () -> !batches.isEmpty());
    FutureTask<List<Integer>> second = queue(batcher, List.of(2), NEVER);
    turn.unlock();

    assertThatThrownBy(first::get).hasCauseInstanceOf(CancellationException.class);
    assertThat(second.get()).containsExactly(-2);
  }

  @Test
  void halvesTheBatchWhenMemoryRunsOutAndRemembers() {
    Batcher<Integer, Integer> batcher = negating(1000, 2);

    assertThat(batcher.map(Collections.nCopies(8, 10), NEVER)).hasSize(8);
    batcher.map(Collections.nCopies(3, 10), NEVER);
    assertThat(batches).map(List::size).containsExactly(8, 4, 2, 2, 2, 2, 2, 1);
  }

  @Test
  void givesUpWhenOneTextIsTooMuch() {
    assertThatThrownBy(() -> negating(1000, 0).map(List.of(5, 5), NEVER))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("too little memory");
  }

  private Batcher<Integer, Integer> negating(int tokensPerBatch, int memoryFor) {
    return new Batcher<>(
        turn,
        tokensPerBatch,
        length -> length,
        (batch, cancellation) -> {
          batches.add(batch);
          cancellation.check();
          if (batch.size() > memoryFor) {
            throw new EngineException("CUDA out of memory. Tried to allocate 2.00 GiB.");
          }
          return batch.stream().map(length -> -length).toList();
        });
  }

  private FutureTask<List<Integer>> queue(
      Batcher<Integer, Integer> batcher, List<Integer> inputs, Cancellation cancellation) {
    FutureTask<List<Integer>> call = new FutureTask<>(() -> batcher.map(inputs, cancellation));
    Thread caller = new Thread(call);
    caller.start();
    while (!turn.hasQueuedThread(caller)) {
      Thread.onSpinWait();
    }
    return call;
  }
}
