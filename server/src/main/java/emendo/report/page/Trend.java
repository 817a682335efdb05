package emendo.report.page;

import emendo.report.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * A student's error rate from one assignment to the next, in words and as a line in a box of 100 by
 * 30.
 */
record Trend(String words, String line, List<Point> points) {
  private static final double STEADY = 0.1;

  /** One assignment's place on the line. */
  record Point(long x, long y) {}

  /** {@code rates} has a gap for each assignment that was not marked. */
  static Trend of(List<OptionalDouble> rates, double highest) {
    List<Double> known = new ArrayList<>();
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < rates.size(); i++) {
      long x = 4 + Math.round(92.0 * i / Math.max(1, rates.size() - 1));
      rates
          .get(i)
          .ifPresent(
              rate -> {
                // The change is that between the figures as they are printed.
                known.add(Double.valueOf(Numbers.oneDecimal(rate)));
                points.add(new Point(x, 27 - Math.round(24 * rate / Math.max(highest, 1))));
              });
    }
    if (known.size() < 2) {
      return new Trend("", "", List.of());
    }
    double change = known.get(known.size() - 1) - known.get(0);
    String words =
        isSteady(known.get(0), known.get(known.size() - 1))
            ? "about the same"
            : Numbers.oneDecimal(Math.abs(change)) + (change < 0 ? " fewer" : " more");
    return new Trend(
        words,
        points.stream().map(point -> point.x + "," + point.y).collect(Collectors.joining(" ")),
        points);
  }

  static boolean isSteady(double before, double after) {
    return Math.abs(after - before) <= STEADY * before;
  }
}
