package emendo.review.closed;

import emendo.text.WordLists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one number without its sign: "2,000", "two and a half", "nineteen ninety". */
final class Numerals {
  private static final Map<String, Integer> COUNTS = counts();
  private static final Map<String, String> SCALES = WordLists.table("scale.");
  private static final Map<String, String> FRACTIONS = WordLists.table("fraction.");
  private static final String GROUPED = "[1-9]\\d{0,2}+(?:[, ]\\d{3})++(?:\\.\\d++)?";
  private static final String GROUPED_BY_STOPS =
      "[1-9]\\d{0,2}+(?:(?:\\.\\d{3}){2,}+|\\.\\d{3}(?=,))(?:,\\d++)?";

  private final List<String> words;
  private final int start;
  private int at;
  private double thousands;
  private double rest;
  private boolean afterScale;

  Numerals(List<String> words, int start) {
    this.words = words;
    this.start = start;
    at = start;
  }

  static Set<String> names() {
    return Stream.of(COUNTS, SCALES, FRACTIONS)
        .flatMap(table -> table.keySet().stream())
        .collect(Collectors.toSet());
  }

  /** Empty where no number starts. */
  OptionalDouble read() {
    OptionalDouble digits = digits(word(0));
    if (digits.isPresent()) {
      rest = digits.getAsDouble();
      at++;
    } else if (word(0).matches("an?") && (scale(1) > 0 || denominator(1) > 0)) {
      rest = 1;
      at++;
    } else if (word(0).matches("half|quarter|hundred|thousand|million")) {
      rest = 1;
    } else if (COUNTS.containsKey(word(0))) {
      rest = count(0);
      at++;
    } else {
      return OptionalDouble.empty();
    }
    for (int before = -1; before < at; ) {
      before = at;
      readMore();
    }
    return OptionalDouble.of(thousands + rest);
  }

  /** The index of the word after the number. */
  int end() {
    return at;
  }

  private void readMore() {
    boolean century = at == start + 1 && count(-1) > 10 && count(-1) <= 20;
    if (scale(0) > 0) {
      rest *= scale(0);
      if (scale(0) >= 1000) {
        thousands += rest;
        rest = 0;
      }
      take(1, true);
    } else if (denominator(0) > 0 && thousands == 0 && rest < 10) {
      rest /= denominator(0);
      int of = word(1).equals("of") ? 1 : 0;
      take(word(1 + of).matches("an?") ? 2 + of : 1, false);
    } else if (word(0).equals("and") && denominator(2) > 0) {
      rest += (double) Math.max(1, count(1)) / denominator(2);
      take(3, false);
    } else if (word(0).matches("\\d/\\d++") && word(-1).matches("\\d++")) {
      rest += digits(word(0)).orElse(0);
      take(1, false);
    } else if (word(0).equals("point") && isDigit(1)) {
      take(1, false);
      for (double place = 0.1; isDigit(0); place /= 10) {
        rest += count(0) * place;
        take(1, false);
      }
    } else if (afterScale && word(0).equals("and") && count(1) > 0) {
      take(1, true);
    } else if (count(0) > 0 && (afterScale || (count(0) < 10 && count(-1) >= 20))) {
      rest += count(0);
      take(1, false);
    } else if (century && (count(0) >= 10 || word(0).equals("oh"))) {
      rest = 100 * rest + Math.max(0, count(0));
      take(1, word(0).equals("oh"));
    }
  }

  private void take(int count, boolean isScale) {
    at += count;
    afterScale = isScale;
  }

  private String word(int ahead) {
    return at + ahead >= start && at + ahead < words.size() ? words.get(at + ahead) : "";
  }

  private int count(int ahead) {
    return COUNTS.getOrDefault(word(ahead), -1);
  }

  private boolean isDigit(int ahead) {
    return count(ahead) >= 0 && count(ahead) < 10;
  }

  private int scale(int ahead) {
    return entry(SCALES, word(ahead));
  }

  private int denominator(int ahead) {
    return entry(FRACTIONS, word(ahead));
  }

  private static int entry(Map<String, String> table, String word) {
    return Integer.parseInt(
        table.getOrDefault(word, table.getOrDefault(word.replaceFirst("s$", ""), "0")));
  }

  private static OptionalDouble digits(String word) {
    if (word.matches("\\d++/[1-9]\\d*+")) {
      String[] parts = word.split("/", 2);
      return OptionalDouble.of(Double.parseDouble(parts[0]) / Double.parseDouble(parts[1]));
    }
    String plain =
        word.matches(GROUPED)
            ? word.replaceAll("[, ]", "")
            : (word.matches(GROUPED_BY_STOPS) ? word.replace(".", "") : word).replace(',', '.');
    return plain.matches("\\d++|\\d*+\\.\\d++")
        ? OptionalDouble.of(Double.parseDouble(plain))
        : OptionalDouble.empty();
  }

  private static Map<String, Integer> counts() {
    Map<String, Integer> counts = new HashMap<>();
    WordLists.list("zero_to_nineteen")
        .forEach(word -> counts.put(word, WordLists.list("zero_to_nineteen").indexOf(word)));
    WordLists.list("tens")
        .forEach(word -> counts.put(word, 20 + 10 * WordLists.list("tens").indexOf(word)));
    WordLists.table("number.").forEach((word, value) -> counts.put(word, Integer.valueOf(value)));
    return counts;
  }
}
