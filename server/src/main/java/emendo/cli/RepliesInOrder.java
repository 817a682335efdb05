package emendo.cli;

import com.google.gson.JsonObject;
import emendo.report.Json;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Prints each reply as soon as it and all before it are made, so that answers can share the models'
 * batches and a caller that waits for each reply still gets it. One thread feeds it.
 */
final class RepliesInOrder implements AutoCloseable {
  private final PrintWriter out;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Queue<CompletableFuture<Void>> recent = new ArrayDeque<>();
  private CompletableFuture<Void> printed = CompletableFuture.completedFuture(null);
  private boolean modelsTried;

  RepliesInOrder(PrintWriter out) {
    this.out = out;
  }

  void now(Supplier<JsonObject> reply) {
    add(CompletableFuture.completedFuture(reply.get()));
  }

  /** The first of these runs alone, since it fetches and loads the models. */
  void besideOthers(Supplier<JsonObject> reply) {
    if (modelsTried) {
      add(CompletableFuture.supplyAsync(reply, threads));
    } else {
      modelsTried = true;
      now(reply);
    }
  }

  @Override
  public void close() {
    threads.shutdown();
    await(printed);
  }

  private void add(CompletableFuture<JsonObject> reply) {
    printed = printed.thenCompose(earlier -> reply).thenAccept(this::print);
    recent.add(printed);
    if (recent.size() >= Reviews.ANSWERS_AT_ONCE) {
      await(recent.remove());
    }
  }

  private void print(JsonObject reply) {
    out.print(Json.line(reply) + "\n");
    out.flush();
  }

  private static void await(CompletableFuture<Void> printing) {
    try {
      printing.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e;
    }
  }
}
