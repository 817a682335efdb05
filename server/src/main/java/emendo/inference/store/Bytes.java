package emendo.inference.store;

/** Sizes as people read them. */
public final class Bytes {
  private Bytes() {}

  public static String show(long bytes) {
    return (bytes + 999_999) / 1_000_000 + " MB";
  }
}
