package emendo.training.question;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The arithmetic and the table rows that the question experiments share. */
final class Figures {
  private Figures() {}

  static <T> double percent(List<T> items, Predicate<T> test) {
    return 100.0 * items.stream().filter(test).count() / Math.max(1, items.size());
  }

  /** The chance that one of the first ranks above one of the second, to three places. */
  static <T> String auroc(List<T> high, List<T> low, ToDoubleFunction<T> score) {
    double[] lows = low.stream().mapToDouble(score).toArray();
    double ahead =
        high.stream()
            .mapToDouble(score)
            .flatMap(one -> Arrays.stream(lows).map(other -> (Math.signum(one - other) + 1) / 2))
            .sum();
    return String.format(Locale.ROOT, "%.3f", ahead / high.size() / low.size());
  }

  /** SQuAD's F1 over words, without articles and punctuation. */
  static double wordF1(String first, String second) {
    List<String> one = words(first);
    List<String> other = new ArrayList<>(words(second));
    int total = one.size() + other.size();
    long shared = one.stream().filter(other::remove).count();
    return total == 0 ? 1 : 2.0 * shared / total;
  }

  /** A row of a Markdown table; fractions get one decimal. */
  static String row(Object... cells) {
    return Arrays.stream(cells)
        .map(
            cell ->
                cell instanceof Double number
                    ? String.format(Locale.ROOT, "%.1f", number)
                    : cell.toString())
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  static String header(String... names) {
    return row((Object[]) names) + "|---".repeat(names.length) + "|\n";
  }

  private static List<String> words(String text) {
    return Arrays.stream(text.toLowerCase(Locale.ROOT).replaceAll("\\p{Punct}", "").split("\\s+"))
        .filter(word -> !word.matches("a|an|the|"))
        .toList();
  }
}
