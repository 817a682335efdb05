package emendo.review.closed;

import emendo.text.WordLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The numbers of a text with their signs and units, and the words that are left over. */
final class Quantities {
  /** A dash with a space after it may be a sign or a bullet. */
  private static final String LOOSE_DASH = "- ";

  private static final Pattern WORD =
      Pattern.compile(
          "\\d++(?::\\d++|(?:st|nd|rd|th)\\b)|\\d{3}0'?s\\b"
              + "|\\d{1,3}+(?: \\d{3}\\b){1,5}+|(?:\\d++|(?<![\\w.])\\.\\d++)(?:[.,/]\\d++){0,6}+"
              + "|\\p{L}[\\p{L}\\d]*+(?:['/]\\p{L}++)?+"
              + "|(?<![\\p{L}\\d])- ?(?=[\\d£$€])|[+£$€¥%°~^]");
  private static final Set<String> KNOWN =
      Stream.concat(Numerals.names().stream(), Unit.names().stream())
          .filter(name -> !name.endsWith("er"))
          .flatMap(
              name ->
                  Unit.named(name).isPresent() && name.length() > 3
                      ? Stream.of(name + "s")
                      : Stream.of(name))
          .collect(Collectors.toSet());
  private static final int LONGEST_PHRASE = 3;

  private final List<String> words;
  private final List<Quantity> found = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private int at;

  Quantities(String text) {
    String spaced =
        text.replaceAll("(?<=\\d)(?=[¼-¾⅓-⅞])", " ")
            .replaceAll("(?<=\\d)(?=[²³])", "^")
            .replace('º', '°');
    words =
        WORD.matcher(PlainWords.plain(spaced).replace('⁄', '/'))
            .results()
            .map(MatchResult::group)
            .map(word -> Unit.named(word).isPresent() ? word : PlainWords.respell(word, KNOWN))
            .toList();
    while (at < words.size()) {
      int start = at;
      Optional<Quantity> quantity = signed();
      quantity.ifPresent(found::add);
      if (quantity.isEmpty()) {
        others.add(words.get(start));
        at = start + 1;
      }
    }
  }

  List<Quantity> all() {
    return found;
  }

  List<String> otherWords() {
    return others;
  }

  /** The unit that a question asks for: "How many metres", "in kg". */
  Unit unitAskedFor() {
    for (at = 1; at < words.size(); at++) {
      if (words.get(at - 1).matches("many|in|into|to|what")) {
        Unit unit = unit();
        if (!unit.isNone()) {
          return unit;
        }
      }
    }
    return Unit.NONE;
  }

  private Optional<Quantity> signed() {
    boolean loose = at > 0 && words.get(at - 1).equals(LOOSE_DASH);
    boolean minus = take("minus");
    Unit currency = word(0).matches("[£$€¥]") ? unit() : Unit.NONE;
    minus |= take("minus");
    Optional<Quantity> read = measured(currency);
    if (read.isEmpty()) {
      return read;
    }
    Quantity quantity = withSmallerUnits(read.get());
    minus |= take("below_zero");
    return Optional.of(
        minus
            ? quantity.times(-1, quantity.unit())
            : loose
                ? new Quantity(
                    quantity.value(), -quantity.value(), quantity.unit(), quantity.noun())
                : quantity);
  }

  private Optional<Quantity> measured(Unit currency) {
    String first = word(0);
    boolean pronoun =
        first.equals("one") && at > 0 && words.get(at - 1).matches("the|this|that|which|no");
    Numerals numerals = new Numerals(words, at);
    OptionalDouble number = pronoun ? OptionalDouble.empty() : numerals.read();
    // "An hour" is a quantity, but not in "eight hours a day".
    boolean article = first.matches("an?") && found.isEmpty() && Unit.named(word(1)).isPresent();
    if (number.isEmpty() && !article) {
      return Optional.empty();
    }
    at = number.isEmpty() ? at + 1 : numerals.end();
    double value = number.orElse(1);
    boolean millions = word(0).equals("m");
    Unit unit = unit();
    if (millions && !currency.isNone()) {
      value *= 1e6;
    }
    unit = currency.isNone() ? unit : currency;
    if (!unit.isNone() && word(0).equals("and") && word(1).equals("a") && word(2).equals("half")) {
      value += 0.5;
      at += 3;
    }
    double other =
        first.matches("[1-9]\\d{0,2}[.,]\\d{3}")
            ? value * (first.contains(".") ? 1000 : 0.001)
            : millions ? value * 1e6 : value;
    boolean hasNoun =
        unit.isNone()
            && word(0).matches("\\p{L}.*")
            && Stream.of("around_number", "changes_number", "below_zero", "roughly")
                .noneMatch(list -> WordLists.has(list, word(0)))
            && new Numerals(words, at).read().isEmpty();
    return Optional.of(new Quantity(value, other, unit, hasNoun ? words.get(at++) : ""));
  }

  /** "One hour and ten minutes" is one quantity. */
  private Quantity withSmallerUnits(Quantity large) {
    int start = at;
    at += word(0).equals("and") ? 1 : 0;
    Optional<Quantity> small =
        measured(Unit.NONE)
            .filter(
                next ->
                    next.unit().convertsTo(large.unit())
                        && next.unit().size() < large.unit().size());
    if (small.isEmpty()) {
      at = start;
      return large;
    }
    double sum =
        large.value() + small.get().value() * small.get().unit().size() / large.unit().size();
    return withSmallerUnits(new Quantity(sum, sum, large.unit(), ""));
  }

  private Unit unit() {
    for (int length = LONGEST_PHRASE; length > 0; length--) {
      Optional<Unit> unit = Unit.named(phrase(length));
      if (unit.isPresent()) {
        at += length;
        return unit.get();
      }
    }
    return Unit.NONE;
  }

  private boolean take(String list) {
    for (int length = LONGEST_PHRASE; length > 0; length--) {
      if (WordLists.has(list, phrase(length))) {
        at += length;
        return true;
      }
    }
    return false;
  }

  private String phrase(int length) {
    return at + length > words.size() ? "" : String.join(" ", words.subList(at, at + length));
  }

  private String word(int ahead) {
    return at + ahead < words.size() ? words.get(at + ahead) : "";
  }
}
