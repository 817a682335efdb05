package emendo.review.closed;

/**
 * A number as someone wrote it.
 *
 * @param otherReading what "2.000" or "2m" means to others; the value where all agree
 * @param noun the word after a number without a unit, or empty
 */
record Quantity(double value, double otherReading, Unit unit, String noun) {
  private static final double ROUNDING = 1e-12;

  static boolean same(double one, double other) {
    return near(one, other, ROUNDING);
  }

  static boolean near(double one, double other, double share) {
    return Math.abs(one - other) <= share * Math.max(Math.abs(one), Math.abs(other));
  }

  boolean sameAs(Quantity other) {
    return unit.equals(other.unit) && same(value, other.value);
  }

  Quantity times(double factor, Unit newUnit) {
    return new Quantity(value * factor, otherReading * factor, newUnit, noun);
  }
}
