package emendo.review.closed;

import emendo.text.WordLists;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A unit of measure or of money, whose {@code size} compares it with others of its dimension. */
record Unit(String dimension, double size) {
  static final Unit NONE = new Unit("", 1);
  static final Unit PERCENT = new Unit("percent", 1);
  static final Unit DEGREE = new Unit("degree", 1);

  private static final Map<String, String> BY_NAME = WordLists.table("unit.");
  private static final Set<String> TEMPERATURES = Set.of("celsius", "fahrenheit");

  static Set<String> names() {
    return BY_NAME.keySet();
  }

  static Optional<Unit> named(String name) {
    return Optional.ofNullable(BY_NAME.getOrDefault(name, BY_NAME.get(name.replaceFirst("s$", ""))))
        .map(entry -> entry.split("\\.", 2))
        .map(parts -> new Unit(parts[0], Double.parseDouble(parts[1])));
  }

  boolean isNone() {
    return equals(NONE);
  }

  /** Plain degrees are on whichever scale the other unit names. */
  boolean convertsTo(Unit other) {
    return dimension.equals(other.dimension)
        || (equals(DEGREE) && TEMPERATURES.contains(other.dimension))
        || (other.equals(DEGREE) && TEMPERATURES.contains(dimension));
  }
}
