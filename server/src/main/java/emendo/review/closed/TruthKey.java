package emendo.review.closed;

import emendo.text.WordLists;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The key to a statement that is true, false or not given, or to a question with yes or no.
 *
 * @param withReason whether the key goes on to say more than its verdict
 */
record TruthKey(Kind kind, Truth truth, boolean withReason) implements Key {
  private static final Pattern PLACE_IN_TEXT =
      Pattern.compile("(?i)[(\\[]\\h*+(?:see\\h)?(?:para|line|page|p\\.)[^)\\]]*+[)\\]]");

  /** Empty unless the key opens with a verdict. */
  static Optional<TruthKey> of(String key) {
    List<List<String>> clauses = Truth.clauses(PLACE_IN_TEXT.matcher(key).replaceAll(""));
    if (clauses.isEmpty()) {
      return Optional.empty();
    }
    List<String> first = clauses.get(0);
    boolean yesNo = first.get(0).matches("yes|y|no|n") && !first.contains("g");
    if (!yesNo && !WordLists.has("truth.keys", String.join(" ", first))) {
      return Optional.empty();
    }
    return Truth.of(first)
        .map(
            truth ->
                new TruthKey(
                    yesNo ? Kind.YES_NO : Kind.TRUE_FALSE,
                    truth,
                    clauses.stream()
                        .skip(1)
                        .anyMatch(
                            clause ->
                                !Truth.of(clause)
                                    .or(() -> Truth.ofShortAnswer(clause))
                                    .equals(Optional.of(truth)))));
  }

  @Override
  public RuleVerdict mark(String answer) {
    List<List<String>> clauses = Truth.clauses(answer);
    List<Truth> given =
        clauses.stream().flatMap(each -> Truth.of(each).stream()).distinct().toList();
    List<Truth> inShort =
        kind == Kind.YES_NO && clauses.size() <= 2
            ? clauses.stream().flatMap(each -> Truth.ofShortAnswer(each).stream()).toList()
            : List.of();
    if (given.isEmpty() && clauses.size() == 1) {
      given = inShort.isEmpty() ? opening(clauses.get(0)) : inShort;
    }
    if (given.size() > 1) {
      return RuleVerdict.NO_ANSWER;
    }
    if (given.isEmpty()) {
      return kind == Kind.YES_NO ? RuleVerdict.UNCLEAR : RuleVerdict.NO_ANSWER;
    }
    // "Yes, she didn't" agrees with the question, as in many languages.
    return !given.containsAll(inShort)
        ? RuleVerdict.UNCLEAR
        : given.contains(truth) ? RuleVerdict.RIGHT : RuleVerdict.WRONG;
  }

  /** "False she lives on Skye" lacks only a comma. "No one came" is no verdict. */
  private static List<Truth> opening(List<String> words) {
    boolean verdict =
        words.get(0).matches("true|false|t|f|ng|yes")
            || (words.get(0).equals("no")
                && words.size() > 1
                && WordLists.has("short_answer_subjects", words.get(1)));
    return verdict ? Truth.of(words.subList(0, 1)).stream().toList() : List.of();
  }
}
