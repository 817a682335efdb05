package emendo.training;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The Markdown tables that experiments print. */
public final class Tables {
  private Tables() {}

  public static String header(String... names) {
    return row((Object[]) names) + "|---".repeat(names.length) + "|\n";
  }

  /** Fractions get one decimal. */
  public static String row(Object... cells) {
    return Arrays.stream(cells).map(Tables::cell).collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String cell(Object value) {
    return value instanceof Double number
        ? String.format(Locale.ROOT, "%.1f", number)
        : value.toString().replaceAll("[|\\p{Cc}]", " ");
  }
}
