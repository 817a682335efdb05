package emendo.inference.torch;

import emendo.text.BadInputException;
import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A checkpoint in memory: its tokenizer, and a script that holds its weights. */
public abstract sealed class Network implements AutoCloseable permits T5, Bert {
  final Backend backend;
  final Script script;
  final CheckpointWeights weights;
  private final Tokenizer tokenizer;
  private final Lock turn = new ReentrantLock(true);

  Network(Path checkpoint, @Nullable Adapter adapter, Backend backend, String... sources)
      throws IOException {
    this.backend = backend;
    tokenizer = new Tokenizer(checkpoint);
    script = new Script(backend, sources);
    try {
      weights = new CheckpointWeights(checkpoint, adapter, script);
    } catch (IOException | RuntimeException e) {
      tokenizer.close();
      script.close();
      throw e;
    }
  }

  /** The most tokens that the model reads at once. */
  public abstract int maxTokens();

  abstract void copyWeights(CheckpointWeights file, Cancellation cancellation) throws IOException;

  /** Ends a subclass's construction: fills the script, or frees it if that fails. */
  final void load(Cancellation cancellation) throws IOException {
    try {
      copyWeights(weights, cancellation);
      weights.endLoading();
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  public final Tokenizer tokenizer() {
    return tokenizer;
  }

  /** A queue for one kind of work. A network runs one batch at a time, of whatever kind. */
  public final <I, O> Batcher<I, O> batcher(
      ToIntFunction<I> length, BiFunction<List<I>, Cancellation, List<O>> work) {
    return new Batcher<>(turn, backend.batching().tokensPerBatch, length, work);
  }

  /** Refuses what the model could read only by cutting it. */
  public final Tokens whole(Tokens tokens) {
    if (tokens.size() > maxTokens()) {
      throw new BadInputException(
          "A passage of %d tokens is too long for the model, which reads %d at once."
              .formatted(tokens.size(), maxTokens()));
    }
    return tokens;
  }

  @Override
  public final void close() {
    tokenizer.close();
    script.close();
    weights.close();
  }
}
