package emendo.lsp.schedule;

import emendo.lsp.result.Link;
import emendo.lsp.result.Outcome;
import emendo.lsp.thread.Loop;
import emendo.lsp.thread.Timer;
import emendo.review.Review;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one pair's outcome in step with its texts. All of it but {@link Run} lives on the loop. */
final class PairAnalysis {
  private final Link link;
  private final Review review;
  private final Loop loop;
  private final Timer debounce;
  private final Consumer<Link> listener;
  private volatile int generation;
  private @Nullable Outcome outcome;
  private boolean settled;
  private final List<CompletableFuture<Boolean>> waiting = new ArrayList<>();

  /** One review of the texts as they were when it began. What it reports too late is dropped. */
  final class Run {
    private final int begunAt = generation;
    private final boolean first = outcome == null;

    /** Whether nothing is on show yet that a partial result would take away. */
    boolean isFirst() {
      return first;
    }

    Link link() {
      return link;
    }

    Review review() {
      return review;
    }

    boolean isOutdated() {
      return begunAt != generation;
    }

    void report(Outcome news, boolean last) {
      loop.execute(
          () -> {
            if (!isOutdated()) {
              outcome = news;
              settled = last;
              if (last) {
                release();
              }
              listener.accept(link);
            }
          });
    }
  }

  /** {@code starter} hands a run to a worker, and {@code listener} hears of each fresh outcome. */
  PairAnalysis(
      Link link, Review review, Loop loop, Consumer<Run> starter, Consumer<Link> listener) {
    this.link = link;
    this.review = review;
    this.loop = loop;
    this.listener = listener;
    debounce = new Timer(loop, () -> start(starter));
  }

  /** A run that never reported would keep every request about its pair waiting. */
  private void start(Consumer<Run> starter) {
    Run run = new Run();
    try {
      starter.accept(run);
    } catch (RuntimeException e) {
      run.report(Outcome.Held.failure("Emendo failed: " + e), true);
      throw e;
    }
  }

  void redo(Duration delay) {
    outdate();
    settled = false;
    debounce.restart(delay);
  }

  void close() {
    outdate();
    debounce.stop();
    release();
  }

  /** The latest outcome, which may be of an earlier text. */
  Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** Whether the outcome is the last word on the texts as they are. */
  boolean isSettled() {
    return settled;
  }

  /** Completes on the loop at the next last outcome, or when the pair is no more. */
  CompletableFuture<Boolean> whenSettled() {
    CompletableFuture<Boolean> settling = new CompletableFuture<>();
    waiting.add(settling);
    return settling;
  }

  private void release() {
    waiting.forEach(each -> loop.execute(() -> each.complete(true)));
    waiting.clear();
  }

  private void outdate() {
    int next = generation + 1;
    generation = next;
  }
}
