package emendo.review.closed;

import emendo.text.WordLists;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** True, false or not given. "Yes" is "true", since students mix the two sets of words. */
enum Truth {
  YES,
  NO,
  NOT_GIVEN;

  /** What sets a verdict apart from the words beside it. */
  private static final Pattern BREAK =
      Pattern.compile(
          "(?<!\\bn)[./](?!$)|(?<=\\bn)[./](?![ga]\\b|$)|[,;:!?()\\[\\]\\n=>→]|\\s-+\\s|\\b(?:because|or|and)\\b");

  private static final List<String> LONG_WORDS = List.of("true", "false", "given");

  /** The stretches of a text between its breaks, each as its words. */
  static List<List<String>> clauses(String text) {
    return BREAK
        .splitAsStream(PlainWords.plain(text))
        .map(
            clause ->
                PlainWords.words(clause).stream()
                    .map(word -> PlainWords.respell(word, LONG_WORDS))
                    .toList())
        .filter(words -> !words.isEmpty())
        .toList();
  }

  /** What a clause says, if it is a verdict: "F", "I think it is false", "no she didn't". */
  static Optional<Truth> of(List<String> clause) {
    for (int from = 0; from < clause.size(); from++) {
      Optional<Truth> named = named(clause.subList(from, clause.size()));
      if (named.isPresent()) {
        return named;
      }
      if (!WordLists.has("around_verdict", clause.get(from))) {
        break;
      }
    }
    return named(clause.subList(0, 1))
        .filter(
            first -> ofShortAnswer(clause.subList(1, clause.size())).equals(Optional.of(first)));
  }

  /** "She did" and "she did not". */
  static Optional<Truth> ofShortAnswer(List<String> clause) {
    List<String> words = Contractions.expand(clause);
    boolean negative = words.size() == 3 && words.get(2).equals("not");
    return (words.size() == 2 || negative)
            && WordLists.has("short_answer_subjects", words.get(0))
            && (WordLists.has("finite_auxiliaries", words.get(1)) || words.get(1).startsWith("'"))
        ? Optional.of(negative ? NO : YES)
        : Optional.empty();
  }

  private static Optional<Truth> named(List<String> words) {
    String phrase = String.join(" ", words);
    return Arrays.stream(values())
        .filter(truth -> WordLists.has("truth." + truth.name().toLowerCase(Locale.ROOT), phrase))
        .findFirst();
  }
}
