package emendo.workspace.school;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Orders a form's times, whichever country's way they are written in. */
final class Timestamps {
  /** A date and a time of day, or the number of days that Excel keeps for one. */
  static final Pattern ANY =
      Pattern.compile(
          "(\\d{1,4})[-/.] ?(\\d\\d?)[-/.] ?(\\d{1,4})\\D{1,8}(\\d\\d?)[:.](\\d\\d).{0,30}|([45]\\d{4})[.,](\\d+)");

  private static final Pattern AFTERNOON = Pattern.compile("(?i)\\bp\\.?\\h?m|\\dpm|午後|下午|오후");
  private static final Pattern MORNING = Pattern.compile("(?i)\\ba\\.?\\h?m|\\dam|午前|上午|오전");

  private final List<Boolean> dayFirst;

  Timestamps(List<String> all) {
    dayFirst =
        Stream.of(true, false)
            .filter(order -> all.stream().allMatch(time -> fields(time, order)[1] <= 12))
            .toList();
  }

  /**
   * False too where it depends on whether the day or the month comes first. Seconds do not count,
   * because Excel drops them.
   */
  boolean isEarlier(String one, String other) {
    return ANY.matcher(one).matches()
        && !dayFirst.isEmpty()
        && dayFirst.stream()
            .allMatch(order -> Arrays.compare(fields(one, order), fields(other, order)) < 0);
  }

  private static double[] fields(String text, boolean dayFirst) {
    Matcher time = ANY.matcher(text);
    if (!time.matches()) {
      return new double[2];
    }
    if (time.group(6) != null) {
      return new double[] {Double.parseDouble(time.group(6) + "." + time.group(7)), 0};
    }
    int[] at = IntStream.rangeClosed(1, 5).map(i -> Integer.parseInt(time.group(i))).toArray();
    int hour =
        AFTERNOON.matcher(text).find()
            ? at[3] % 12 + 12
            : MORNING.matcher(text).find() ? at[3] % 12 : at[3];
    return time.group(1).length() == 4
        ? new double[] {at[0], at[1], at[2], hour, at[4]}
        : new double[] {at[2], at[dayFirst ? 1 : 0], at[dayFirst ? 0 : 1], hour, at[4]};
  }
}
