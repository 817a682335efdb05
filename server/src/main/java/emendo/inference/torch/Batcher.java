package emendo.inference.torch;

import ai.djl.engine.EngineException;
import emendo.inference.UnavailableException;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Feeds one network with batches of similar length, one at a time. Callers take turns batch by
 * batch. When memory runs out the batch is halved, and stays so.
 */
public final class Batcher {
  private final Lock turn = new ReentrantLock(true);
  private int tokensPerBatch;

  public Batcher(int tokensPerBatch) {
    this.tokensPerBatch = tokensPerBatch;
  }

  /** The results of the work, in the order of the inputs. */
  public <I, O> List<O> map(
      List<I> inputs,
      ToIntFunction<I> length,
      Cancellation cancellation,
      Function<List<I>, List<O>> work) {
    List<Integer> order =
        IntStream.range(0, inputs.size())
            .boxed()
            .sorted(Comparator.comparingInt(i -> length.applyAsInt(inputs.get(i))))
            .toList();
    List<I> sorted = order.stream().map(inputs::get).toList();
    Map<Integer, O> results = new TreeMap<>();
    while (results.size() < inputs.size()) {
      turn.lock();
      try {
        cancellation.check();
        for (O result : next(sorted.subList(results.size(), sorted.size()), length, work)) {
          results.put(order.get(results.size()), result);
        }
      } finally {
        turn.unlock();
      }
    }
    return List.copyOf(results.values());
  }

  private <I, O> List<O> next(
      List<I> waiting, ToIntFunction<I> length, Function<List<I>, List<O>> work) {
    List<I> batch = new ArrayList<>();
    int tokens = 0;
    for (I input : waiting) {
      if (!batch.isEmpty() && tokens + length.applyAsInt(input) > tokensPerBatch) {
        break;
      }
      batch.add(input);
      tokens += length.applyAsInt(input);
    }
    try {
      return work.apply(batch);
    } catch (EngineException e) {
      if (!isOutOfMemory(e)) {
        throw e;
      }
      if (batch.size() == 1) {
        throw new UnavailableException(
            "There is too little memory for even one text. Close other programs, or choose"
                + " another device or a smaller model.",
            e);
      }
      tokensPerBatch = tokens / 2;
      return List.of();
    }
  }

  private static boolean isOutOfMemory(EngineException e) {
    String message = String.valueOf(e.getMessage());
    return message.contains("out of memory")
        || message.contains("CUBLAS_STATUS_ALLOC_FAILED")
        || message.contains("DefaultCPUAllocator");
  }
}
