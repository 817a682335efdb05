package emendo.workspace.school;

import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.FileName;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What each column of a form's export is for. The services translate their own headings, so their
 * columns are known by what they hold.
 */
@Internal
public final class FormColumns {
  static final Pattern ADDRESS = Pattern.compile("[^\\s(),@]+@[^\\s(),@]+\\.[^\\s(),@]+");

  private static final Pattern SCORE = Pattern.compile("[\\d.,-]+(?: / [\\d.,]+)?");
  private static final String NAME =
      "name|surname|forename|lastname|firstname|fullname|nombres?|apellidos?|nom|prenom|nome|cognome|sobrenome|vorname|nachname|naam|voornaam|achternaam|imie|nazwisko|jmeno|prijmeni|namn|navn|nimi|nev|nama|adı?|soyadı?|isim|имя|фамилия|фио|ονομα|氏名|名前|姓名|이름|الاسم|student|pupil";
  private static final String FAMILY =
      "last|family|surname|lastname|apellidos?|cognome|sobrenome|nachname|achternaam|nazwisko|prijmeni|soyadı?|фамилия";
  private static final String FILLER =
      "what|is|s|please|write|enter|type|give|here|your|the|and|full|first|given|last|family|of|in|english|y|e|et|und|i|и|de|del|tu|su|dein|ihr|votre|ton|completo|complet|vollstandiger|famille";
  private static final Pattern NAME_HEADING =
      Pattern.compile("(?:(?:%1$s) )*(?:%2$s)(?: (?:%1$s|%2$s))*".formatted(FILLER, NAME));
  private static final Pattern FAMILY_HEADING =
      Pattern.compile("(?:^| )(?:" + FAMILY + ")(?: |$)|^nom$");
  private static final Pattern GIVEN_HEADING =
      Pattern.compile(
          "(?:^| )(?:first|given|forename|firstname|nombres?|prenom|nome|vorname|voornaam|imie|jmeno|adı?|имя)(?: |$)");

  private final Table table;
  private final Set<Integer> own = new TreeSet<>();
  private final List<Integer> times;
  private final List<Integer> addresses;
  private final List<List<Integer>> names;

  /** {@code nameColumns} are the headings or letters that the tutor gave, if any. */
  public FormColumns(Table table, List<String> nameColumns) {
    this.table = table;
    times = columns(column -> column < 3 && table.holdsOnly(column, Timestamps.ANY));
    addresses = columns(this::holdsAddresses);
    names =
        nameColumns.isEmpty()
            ? findNames()
            : List.of(nameColumns.stream().map(this::named).toList());
    own.addAll(times);
    own.addAll(addresses);
    names.forEach(own::addAll);
    own.addAll(columns(this::isServicesOwn));
  }

  /** The column with this heading, with the one heading that starts so, or with this letter. */
  public int named(String given) {
    String wanted = words(given);
    for (IntPredicate fits :
        List.<IntPredicate>of(
            column -> table.header().get(column).strip().equalsIgnoreCase(given.strip()),
            column -> letter(column).equalsIgnoreCase(given),
            column -> !wanted.isEmpty() && heading(column).startsWith(wanted))) {
      List<Integer> found = columns(fits);
      if (found.size() == 1) {
        return found.get(0);
      }
    }
    throw new BadInputException(
        "\"%s\" is not the heading of just one column. Give its letter: %s."
            .formatted(given, describe(columns(column -> true))));
  }

  /** Those that may hold the answer to a question. */
  public List<Integer> answers() {
    return columns(column -> !own.contains(column) && !table.header().get(column).isBlank());
  }

  public String describe(List<Integer> columns) {
    return columns.stream()
        .map(column -> letter(column) + " \"" + shorten(table.header().get(column)) + "\"")
        .collect(Collectors.joining(", "));
  }

  Table table() {
    return table;
  }

  boolean namesStudents() {
    return !names.isEmpty() || !addresses.isEmpty();
  }

  /** The account's own name comes before one that was typed. */
  String nameIn(List<String> row) {
    return names.stream()
        .map(parts -> parts.stream().map(row::get).collect(Collectors.joining(" ")))
        .map(
            name ->
                Normalizer.normalize(name, Normalizer.Form.NFC)
                    .replaceAll("[\\s\\h]+", " ")
                    .strip())
        .filter(name -> !name.isEmpty() && !name.equalsIgnoreCase("anonymous"))
        .findFirst()
        .orElse("");
  }

  String addressIn(List<String> row) {
    return addresses.stream()
        .map(column -> row.get(column).strip().toLowerCase(Locale.ROOT))
        .filter(ADDRESS.asMatchPredicate())
        .findFirst()
        .orElse("");
  }

  /** Microsoft gives the start, and then the time of sending. */
  Optional<Integer> time() {
    return times.stream().reduce((start, end) -> end);
  }

  /** Lower-case words without accents or punctuation. */
  static String words(String text) {
    String bare = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{Mn}", "");
    return FileName.fold(bare).replaceAll("[^\\p{L}\\p{N}]+", " ").strip();
  }

  private String heading(int column) {
    return words(table.header().get(column));
  }

  private List<List<Integer>> findNames() {
    // Excel numbers a heading that comes twice, as "Name2".
    IntFunction<String> bare =
        column -> words(table.header().get(column).replaceAll("\\d|\\(.*\\)", " "));
    List<Integer> found =
        columns(
            column ->
                (NAME_HEADING.matcher(bare.apply(column)).matches()
                        || (isMicrosofts() && column == 4 && addresses.contains(3)))
                    && !table.values(column).isEmpty()
                    && !table.holdsOnly(column, SCORE)
                    && !addresses.contains(column));
    own.addAll(found);
    List<Integer> family =
        matching(
            found,
            column ->
                FAMILY_HEADING.matcher(bare.apply(column)).find()
                    && !GIVEN_HEADING.matcher(bare.apply(column)).find());
    List<Integer> rest = matching(found, column -> !family.contains(column));
    List<List<Integer>> choices = new ArrayList<>();
    for (int column : found) {
      // A plain "Name" beside a surname is the first name, unless it is the account's.
      boolean isFirstName =
          rest.contains(column)
              && !family.isEmpty()
              && !(isMicrosofts() && column == 4)
              && !FAMILY_HEADING.matcher(bare.apply(column)).find()
              && !bare.apply(column).contains("full");
      if (rest.contains(column)) {
        choices.add(isFirstName ? List.of(column, family.get(family.size() - 1)) : List.of(column));
      }
    }
    family.forEach(column -> choices.add(List.of(column)));
    return choices;
  }

  /** Its exports start with a number, two times, an address and a name. */
  private boolean isMicrosofts() {
    return times.containsAll(List.of(1, 2))
        && table.header().size() > 4
        && table.holdsOnly(0, SCORE);
  }

  private boolean holdsAddresses(int column) {
    List<String> values = table.values(column);
    long addressed = values.stream().filter(ADDRESS.asMatchPredicate()).count();
    return 2 * addressed > values.size() || (addressed > 0 && heading(column).contains("mail"));
  }

  /** A quiz adds a total, and to each question a column of points and one of feedback. */
  private boolean isServicesOwn(int column) {
    String heading = table.header().get(column).strip();
    return (isMicrosofts() && column < 5)
        || heading(column)
            .matches(
                "id|timestamp|username|e ?mail(?: address)?|(?:total )?(?:score|points)|quiz feedback|last modified time|grade posted time")
        || table.header().stream()
            .map(String::strip)
            .filter(other -> !other.isEmpty())
            .anyMatch(
                other ->
                    heading.endsWith(" - " + other)
                        || (heading.startsWith(other + " [") && heading.endsWith("]")));
  }

  private List<Integer> columns(IntPredicate wanted) {
    return table.columns().filter(wanted).boxed().toList();
  }

  private static List<Integer> matching(List<Integer> columns, IntPredicate wanted) {
    return columns.stream().filter(wanted::test).toList();
  }

  private static String letter(int column) {
    return (column < 26 ? "" : letter(column / 26 - 1)) + (char) ('A' + column % 26);
  }

  private static String shorten(String heading) {
    String line = heading.replaceAll("\\s+", " ").strip();
    return line.length() <= 50 ? line : line.substring(0, 49) + "…";
  }
}
