package emendo.inference.torch;

import ai.djl.engine.EngineException;
import emendo.inference.UnavailableException;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Lock;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Feeds a network with batches, shortest inputs first. Callers take turns, and each fills its batch
 * with what the others are waiting for, so that a class's answers share batches. When memory runs
 * out the batch is halved, and stays so.
 */
public final class Batcher<I, O> {
  private record Task<I, O>(I input, int length, CompletableFuture<O> result) {}

  private final Lock turn;
  private final ToIntFunction<I> length;
  private final BiFunction<List<I>, Cancellation, List<O>> work;
  private final Set<Task<I, O>> waiting = Collections.synchronizedSet(new LinkedHashSet<>());
  private int tokensPerBatch;

  Batcher(
      Lock turn,
      int tokensPerBatch,
      ToIntFunction<I> length,
      BiFunction<List<I>, Cancellation, List<O>> work) {
    this.turn = turn;
    this.tokensPerBatch = tokensPerBatch;
    this.length = length;
    this.work = work;
  }

  /** The results of the work, in the order of the inputs. */
  public List<O> map(List<I> inputs, Cancellation cancellation) {
    List<Task<I, O>> tasks =
        inputs.stream()
            .map(
                input -> new Task<I, O>(input, length.applyAsInt(input), new CompletableFuture<>()))
            .toList();
    List<Task<I, O>> sorted = shortestFirst(tasks);
    waiting.addAll(sorted);
    try {
      for (Task<I, O> task : sorted) {
        while (!task.result().isDone()) {
          takeTurn(sorted, cancellation);
        }
      }
    } finally {
      tasks.forEach(waiting::remove);
    }
    return tasks.stream().map(task -> task.result().join()).toList();
  }

  /** If this fails or is cancelled, the others' tasks stay waiting for their own callers. */
  private void takeTurn(List<Task<I, O>> own, Cancellation cancellation) {
    turn.lock();
    try {
      cancellation.check();
      if (own.stream().anyMatch(task -> !task.result().isDone())) {
        run(nextBatch(own), cancellation);
      }
    } finally {
      turn.unlock();
    }
  }

  private List<Task<I, O>> nextBatch(List<Task<I, O>> own) {
    List<Task<I, O>> batch = new ArrayList<>();
    int tokens = 0;
    for (Task<I, O> task :
        Stream.concat(own.stream(), List.copyOf(waiting).stream()).distinct().toList()) {
      if (!task.result().isDone()
          && (batch.isEmpty() || tokens + task.length() <= tokensPerBatch)) {
        batch.add(task);
        tokens += task.length();
      }
    }
    return shortestFirst(batch);
  }

  private void run(List<Task<I, O>> batch, Cancellation cancellation) {
    try {
      List<O> results = work.apply(batch.stream().map(Task::input).toList(), cancellation);
      for (int i = 0; i < batch.size(); i++) {
        batch.get(i).result().complete(results.get(i));
      }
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
      tokensPerBatch = batch.stream().mapToInt(Task::length).sum() / 2;
    }
  }

  private List<Task<I, O>> shortestFirst(List<Task<I, O>> tasks) {
    return tasks.stream().sorted(Comparator.comparingInt(Task::length)).toList();
  }

  private static boolean isOutOfMemory(EngineException e) {
    String message = String.valueOf(e.getMessage());
    return message.contains("out of memory")
        || message.contains("CUBLAS_STATUS_ALLOC_FAILED")
        || message.contains("DefaultCPUAllocator");
  }
}
