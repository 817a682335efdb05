package emendo.text;

/** The capital that opens a sentence or a name. */
@Internal
public final class Capitals {
  private Capitals() {}

  public static String capitalised(String words) {
    return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }
}
