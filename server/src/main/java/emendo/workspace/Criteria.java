package emendo.workspace;

import emendo.review.Criterion;
import emendo.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the setting that names what a tutor gives marks for. */
final class Criteria {
  private static final int HIGHEST_MARK = 999;

  private Criteria() {}

  /** An exam's name, or a list of such names, titles and tables. */
  static List<Criterion> read(Object value) {
    if (!(value instanceof List<?> items)) {
      return Criterion.ofExam(value.toString())
          .orElseThrow(
              () ->
                  new BadInputException(
                      "must be \""
                          + String.join("\" or \"", Criterion.exams())
                          + "\", or a list such as [\"Ideas\", \"Grammar\"]."));
    }
    List<Criterion> criteria = new ArrayList<>();
    for (Object item : items) {
      for (Criterion next : item(item)) {
        if (criteria.stream()
            .flatMap(Criteria::names)
            .anyMatch(name -> names(next).anyMatch(name::equalsIgnoreCase))) {
          throw new BadInputException("names " + next.code() + " twice.");
        }
        criteria.add(next);
      }
    }
    return List.copyOf(criteria);
  }

  private static Stream<String> names(Criterion criterion) {
    return Stream.of(criterion.code(), criterion.title());
  }

  private static List<Criterion> item(Object item) {
    if (item instanceof String name) {
      return Criterion.ofExam(name).orElseGet(() -> item(Map.of("title", name)));
    }
    if (!(item instanceof Map<?, ?> table)
        || !Set.of("code", "title", "max").containsAll(table.keySet())
        || !(table.get("title") instanceof String title)
        || !(Objects.<Object>requireNonNullElse(table.get("code"), title) instanceof String code)
        || title.isBlank()
        || code.isBlank()) {
      throw new BadInputException(
          "needs a title in quotes for each, and may have a code and a max.");
    }
    Object max = table.get("max");
    if (max != null
        && !(max instanceof Number number
            && number.doubleValue() == number.intValue()
            && number.intValue() >= 1
            && number.intValue() <= HIGHEST_MARK)) {
      throw new BadInputException(
          "must have a whole number from 1 to " + HIGHEST_MARK + " as a max.");
    }
    return List.of(
        new Criterion(code.strip(), title.strip(), max == null ? null : ((Number) max).intValue()));
  }
}
