package emendo.report.page;

/** A figure with a bar whose {@code width} is its percentage of the longest in the chart. */
record Bar(String figure, long width) {
  static Bar of(String figure, double value, double longest) {
    return new Bar(figure, longest == 0 ? 0 : Math.round(100 * value / longest));
  }

  boolean isZero() {
    return width == 0 && Double.parseDouble(figure) == 0;
  }
}
