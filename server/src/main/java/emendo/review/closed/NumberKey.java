package emendo.review.closed;

import static emendo.review.closed.Quantity.same;

import emendo.text.WordLists;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A key that is a number.
 *
 * @param needsUnit whether the number alone is too little
 * @param rough whether a number that is near may be right too
 */
record NumberKey(Quantity key, boolean needsUnit, boolean rough, String prompt) implements Key {
  private static final Pattern COUNTS = Pattern.compile("(?i)\\bhow many\\b|\\bnumber of\\b|__");
  private static final Pattern TIME_OF_DAY = Pattern.compile("(?i)\\bwhat time\\b");
  private static final Pattern AGE = Pattern.compile("(?i)\\bhow old\\b|\\bage\\b");
  private static final double NEAR = 0.1;
  private static final int LONGEST_ANSWER = 20;

  /**
   * Empty unless the key is one number with at most its unit or the thing counted. Where the tutor
   * has {@code stated} the kind, any key with one number will do.
   */
  static Optional<Key> of(String prompt, String text, boolean stated) {
    if (PlainWords.words(text).size() > 2 * LONGEST_ANSWER) {
      return Optional.empty();
    }
    Quantities read = new Quantities(text);
    if (read.all().size() != 1) {
      return Optional.empty();
    }
    Quantity key = read.all().get(0);
    boolean bare =
        read.otherWords().stream()
            .allMatch(
                word -> WordLists.has("around_number", word) || WordLists.has("roughly", word));
    // "Two fishermen" may answer "Who?", and then the number is not the point.
    boolean counted = key.noun().isEmpty() || prompt.isEmpty() || COUNTS.matcher(prompt).find();
    if (!stated && (!bare || !counted || TIME_OF_DAY.matcher(prompt).find())) {
      return Optional.empty();
    }
    Unit asked = new Quantities(prompt).unitAskedFor();
    boolean understood =
        key.unit().isNone()
            || key.unit().equals(asked)
            || key.unit().equals(Unit.DEGREE)
            || (AGE.matcher(prompt).find() && Unit.named("year").equals(Optional.of(key.unit())));
    // A third has no exact decimal.
    boolean endless =
        !same(Math.rint(key.value() * 1e6), key.value() * 1e6)
            && text.matches("(?s).*(?:/|third|[⅓⅔]).*");
    return Optional.of(
        new NumberKey(
            key.unit().isNone() && key.noun().isEmpty() ? key.times(1, asked) : key,
            !understood,
            endless || isRough(read),
            prompt));
  }

  @Override
  public Kind kind() {
    return Kind.NUMBER;
  }

  @Override
  public RuleVerdict mark(String answer) {
    Quantities read = new Quantities(answer.substring(answer.lastIndexOf('=') + 1));
    List<Quantity> inPrompt = new Quantities(prompt).all();
    List<Quantity> given =
        read.all().size() == 1
            ? read.all()
            : read.all().stream()
                .filter(each -> inPrompt.stream().noneMatch(each::sameAs))
                .distinct()
                .toList();
    List<String> asked = PlainWords.words(prompt);
    if (given.size() != 1
        || read.otherWords().size() > LONGEST_ANSWER
        || read.otherWords().stream()
            .anyMatch(
                word ->
                    WordLists.has("changes_number", word)
                        && !(asked.contains(word) && !word.matches("not?|never|.*n't|or|than")))) {
      return RuleVerdict.UNCLEAR;
    }
    Quantity quantity = given.get(0);
    if (quantity.unit().isNone() || key.unit().isNone()) {
      return withoutUnit(quantity, read);
    }
    if (!quantity.unit().convertsTo(key.unit())) {
      return same(quantity.value(), key.value()) ? RuleVerdict.WRONG_UNIT : RuleVerdict.UNCLEAR;
    }
    boolean otherUnit = quantity.unit().size() != key.unit().size();
    // Where the task is to convert, a copy of the question has the right size too.
    if (otherUnit
        && (same(quantity.value(), key.value()) || inPrompt.stream().anyMatch(quantity::sameAs))) {
      return RuleVerdict.WRONG_UNIT;
    }
    return compare(quantity.times(quantity.unit().size() / key.unit().size(), key.unit()), read);
  }

  private RuleVerdict withoutUnit(Quantity given, Quantities read) {
    if ((key.unit().equals(Unit.PERCENT)
            && given.value() < 1
            && same(100 * given.value(), key.value()))
        || (given.unit().equals(Unit.PERCENT)
            && key.value() < 1
            && same(given.value(), 100 * key.value()))) {
      return RuleVerdict.RIGHT;
    }
    RuleVerdict verdict = compare(given, read);
    if (verdict != RuleVerdict.RIGHT) {
      return verdict;
    }
    if (!key.unit().isNone()) {
      return !given.noun().isEmpty()
          ? RuleVerdict.UNCLEAR
          : needsUnit ? RuleVerdict.NO_UNIT : verdict;
    }
    boolean sameThing =
        key.noun().isEmpty()
            || singular(key.noun()).equals(singular(given.noun()))
            || PlainWords.words(prompt).contains(key.noun())
            || (!prompt.isEmpty() && given.noun().isEmpty() && given.unit().isNone());
    return sameThing ? verdict : RuleVerdict.UNCLEAR;
  }

  private RuleVerdict compare(Quantity given, Quantities read) {
    if (same(given.value(), key.value())) {
      return RuleVerdict.RIGHT;
    }
    boolean shortYear =
        key.value() > 1900
            && key.value() < 2100
            && same(given.value(), key.value() % 100)
            && !COUNTS.matcher(prompt).find()
            && key.unit().isNone();
    if (shortYear
        || same(given.otherReading(), key.value())
        || same(given.value(), key.otherReading())
        || ((rough || isRough(read)) && Quantity.near(given.value(), key.value(), NEAR))) {
      return RuleVerdict.UNCLEAR;
    }
    if (same(given.value(), -key.value())) {
      return read.otherWords().stream().anyMatch(word -> WordLists.has("falling", word))
          ? RuleVerdict.UNCLEAR
          : RuleVerdict.WRONG_SIGN;
    }
    return RuleVerdict.WRONG;
  }

  private static boolean isRough(Quantities read) {
    return read.otherWords().stream().anyMatch(word -> WordLists.has("roughly", word));
  }

  private static String singular(String noun) {
    return noun.replaceFirst("s$", "");
  }
}
