package emendo.inference;

/** Hears how far a download or other long work has come. */
@FunctionalInterface
public interface Progress {
  Progress NONE = (task, done, total) -> {};

  /** A {@code total} of zero means that the size of the task is unknown. */
  void report(String task, long done, long total);
}
