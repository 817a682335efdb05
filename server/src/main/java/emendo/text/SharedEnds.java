package emendo.text;

/** How many characters two texts share at their start, and then at their end. */
@Internal
public record SharedEnds(int start, int end) {
  private static final int BLOCK = 256;

  public static SharedEnds of(String one, String other) {
    int shorter = Math.min(one.length(), other.length());
    int start = 0;
    for (int step : new int[] {BLOCK, 1}) {
      while (start + step <= shorter && one.regionMatches(start, other, start, step)) {
        start += step;
      }
    }
    int end = 0;
    for (int step : new int[] {BLOCK, 1}) {
      while (start + end + step <= shorter
          && one.regionMatches(
              one.length() - end - step, other, other.length() - end - step, step)) {
        end += step;
      }
    }
    return new SharedEnds(start, end);
  }

  public int length() {
    return start + end;
  }
}
