package emendo.report;

import java.util.Locale;

/** Writes numbers the same way on every machine. */
public final class Numbers {
  private Numbers() {}

  /** "1 essay", "2 essays". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** A share as JSON gives it and as gates compare it. */
  public static double share(double share) {
    return Math.round(share * 1000) / 1000.0;
  }

  public static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  public static String oneDecimal(double number) {
    return String.format(Locale.ROOT, "%.1f", number);
  }
}
