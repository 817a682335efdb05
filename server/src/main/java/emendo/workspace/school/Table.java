package emendo.workspace.school;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.FileName;
import emendo.workspace.TextFiles;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A spreadsheet's cells as text, the same from CSV in any country's form as from XLSX.
 *
 * @param rows those below the header, empty ones too, each as long as the header
 */
@Internal
public record Table(List<String> header, List<List<String>> rows) {
  static final int MOST_BYTES = 20 << 20;
  static final int MOST_ROWS = 5_000;
  static final int MOST_COLUMNS = 1_000;

  private static final Pattern NAMED_SEPARATOR = Pattern.compile("(?i)\"?sep=(.)\"?\\R");
  private static final int SAMPLE_ROWS = 20;

  public static boolean isOne(Path file) {
    return Stream.of("csv", "tsv", "xlsx", "xls", "ods")
        .anyMatch(each -> FileName.hasExtension(file, each));
  }

  /** {@code remarks} hears of an encoding that had to be guessed. */
  public static Table read(Path file, @Nullable Charset encoding, Consumer<String> remarks) {
    byte[] bytes = TextFiles.readBytes(file, MOST_BYTES);
    if (bytes.length > MOST_BYTES) {
      throw tooLarge(file);
    }
    if (Workbooks.isOne(bytes)) {
      return of(file, Workbooks.read(file, bytes));
    }
    String text =
        SheetEncoding.decode(
            file,
            bytes,
            encoding,
            guess ->
                remarks.accept(
                    "%s is not in UTF-8, and was read as %s. If a name looks wrong, give --encoding."
                        .formatted(file, guess)));
    if (text.contains("\0")) {
      throw new BadInputException(file + " is no spreadsheet. Save it as CSV or as .xlsx.");
    }
    try {
      return of(file, parse(text.replaceFirst("^\uFEFF", "")));
    } catch (CsvParseException e) {
      throw new BadInputException(file + " is not valid CSV. Download it again.", e);
    }
  }

  /** The cells of one column that hold something. */
  List<String> values(int column) {
    return rows.stream()
        .map(row -> row.get(column).strip())
        .filter(cell -> !cell.isEmpty())
        .toList();
  }

  boolean holdsOnly(int column, Pattern kind) {
    List<String> values = values(column);
    return !values.isEmpty() && values.stream().allMatch(kind.asMatchPredicate());
  }

  IntStream columns() {
    return IntStream.range(0, header.size());
  }

  static BadInputException tooLarge(Path file) {
    return new BadInputException(
        file + " is past the limit for a spreadsheet: 20 MB, 5,000 rows and 1,000 columns.");
  }

  private static Table of(Path file, List<List<String>> all) {
    int width = all.stream().mapToInt(List::size).max().orElse(0);
    if (all.size() > MOST_ROWS + 1 || width > MOST_COLUMNS) {
      throw tooLarge(file);
    }
    List<List<String>> rows =
        all.stream()
            .dropWhile(row -> row.stream().allMatch(String::isBlank))
            .map(
                row ->
                    IntStream.range(0, width)
                        .mapToObj(i -> i < row.size() ? row.get(i) : "")
                        .toList())
            .toList();
    if (rows.size() < 2) {
      throw new BadInputException(file + " has no rows below its headings.");
    }
    return new Table(rows.get(0), rows.subList(1, rows.size()));
  }

  /** The separator is the one that cuts the most rows into as many cells as the headings. */
  private static List<List<String>> parse(String text) {
    Matcher named = NAMED_SEPARATOR.matcher(text);
    if (named.lookingAt()) {
      return rows(text.substring(named.end()), named.group(1).charAt(0), MOST_ROWS + 2);
    }
    char separator =
        Stream.of('\t', ';', ',')
            .max(Comparator.comparingDouble(each -> evenness(rows(text, each, SAMPLE_ROWS))))
            .orElseThrow();
    return rows(text, separator, MOST_ROWS + 2);
  }

  private static double evenness(List<List<String>> rows) {
    int width = rows.isEmpty() ? 0 : rows.get(0).size();
    return width < 2
        ? 0
        : (double) rows.stream().filter(row -> row.size() == width).count() / rows.size()
            + width / (double) MOST_COLUMNS;
  }

  private static List<List<String>> rows(String text, char separator, int most) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .allowExtraCharsAfterClosingQuote(true)
        .ofCsvRecord(text)
        .stream()
        .limit(most)
        .map(CsvRecord::getFields)
        .toList();
  }
}
