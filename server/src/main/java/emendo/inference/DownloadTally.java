package emendo.inference;

import emendo.inference.store.Bytes;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Adds the downloads of several models up to one figure. */
final class DownloadTally {
  private record Share(long done, long total) {}

  private final Map<String, Share> shares = new HashMap<>();
  private String shown = "";

  /** Counts a model in before its turn comes. */
  synchronized void expect(String model, long bytes) {
    shares.putIfAbsent(model, new Share(0, bytes));
  }

  /** What to give one model's download. News that has no figure of its own gets the total's. */
  Progress of(String model, Progress whole) {
    return (task, done, total) -> report(model, task, new Share(done, total), whole);
  }

  private synchronized void report(String model, String task, Share share, Progress whole) {
    if (share.total() > 0) {
      shares.put(model, share);
    }
    long done = sum(Share::done);
    long total = sum(Share::total);
    String what = model.equals(EditTagger.CHECKPOINT) ? "model for suggestions" : "question models";
    String title =
        share.total() > 0 ? "Downloading the " + what + " (" + Bytes.show(total) + ")" : task;
    String state = title + (total == 0 ? 0 : 100 * done / total);
    if (!state.equals(shown)) {
      shown = state;
      whole.report(title, done, total);
    }
  }

  private long sum(ToLongFunction<Share> part) {
    return shares.values().stream().mapToLong(part).sum();
  }
}
