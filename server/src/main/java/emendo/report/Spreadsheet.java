package emendo.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes CSV that a spreadsheet program shows as it is, and runs none of. */
final class Spreadsheet {
  private static final int LONGEST_CELL = 32_000;

  // Where Excel's separator is the semicolon, each one starts a cell whatever the quotes say.
  private static final Pattern FORMULA =
      Pattern.compile("(^|;)(?=[ \"]{0,20}[=+\\-@\\uFF1D\\uFF0B\\uFF0D\\uFF20])");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

  private Spreadsheet() {}

  static String write(List<String> columns, List<Map<String, String>> rows) {
    return csv(
        Stream.concat(
                Stream.of(columns.stream()),
                rows.stream()
                    .map(row -> columns.stream().map(column -> row.getOrDefault(column, ""))))
            .map(cells -> cells.map(Spreadsheet::cell).toList())
            .toList());
  }

  /** The cells exactly as they are. */
  static String csv(List<List<String>> rows) {
    // Without a byte-order mark, Excel reads UTF-8 as the machine's own code page.
    StringWriter out = new StringWriter().append('\uFEFF');
    try (CsvWriter csv = CsvWriter.builder().quoteStrategy(QuoteStrategies.ALWAYS).build(out)) {
      rows.forEach(csv::writeRecord);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  /** An apostrophe keeps a spreadsheet from running what follows it. */
  static String cell(String text) {
    String flat = Inert.line(SPACE.matcher(text).replaceAll(" ")).strip();
    String fitting =
        flat.length() <= LONGEST_CELL
            ? flat
            : Inert.withoutControls(flat.substring(0, LONGEST_CELL)) + "…";
    return FORMULA.matcher(fitting).replaceAll("$1'");
  }
}
