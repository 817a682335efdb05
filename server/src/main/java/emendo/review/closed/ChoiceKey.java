package emendo.review.closed;

import emendo.text.WordLists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The right letters of a multiple choice.
 *
 * @param options the words of each option by its letter; empty where they stand on another sheet
 */
record ChoiceKey(Set<String> letters, Map<String, List<String>> options) implements Key {
  private static final Pattern LABEL =
      Pattern.compile("(?<!\\S)(?:\\(?([a-hA-H])\\)|([a-hA-H])\\.(?=\\s))");
  private static final Pattern LETTER_FIRST = Pattern.compile("(?s)\\(?([a-h])(?:[).:]|\\h+-)(.*)");

  /** Empty unless the key names options of the prompt, or is a bare letter. */
  static Optional<Key> of(String prompt, String key) {
    List<MatchResult> labels = labels(prompt);
    Map<String, List<String>> options = new LinkedHashMap<>();
    for (int i = 0; i < labels.size(); i++) {
      int end = i + 1 < labels.size() ? labels.get(i + 1).start() : prompt.length();
      options.put(letter(i), PlainWords.words(prompt.substring(labels.get(i).end(), end)));
    }
    // "a) Leeds b) To work" answers a question in two parts, and chooses nothing.
    boolean chooses = options.isEmpty() ? key.matches("\\(?[a-hA-H][).]?") : labels(key).isEmpty();
    Set<String> letters = chooses ? chosen(key, options) : Set.of();
    return letters.isEmpty() ? Optional.empty() : Optional.of(new ChoiceKey(letters, options));
  }

  static boolean hasOptions(String prompt) {
    return !labels(prompt).isEmpty();
  }

  /** The prompt without its options. */
  static String stem(String prompt) {
    return hasOptions(prompt) ? prompt.substring(0, labels(prompt).get(0).start()).strip() : prompt;
  }

  String words() {
    return letters.stream()
        .map(letter -> String.join(" ", options.getOrDefault(letter, List.of(letter))))
        .collect(Collectors.joining(" and "));
  }

  @Override
  public Kind kind() {
    return Kind.CHOICE;
  }

  @Override
  public RuleVerdict mark(String answer) {
    Set<String> given = chosen(answer, options);
    if (given.isEmpty()) {
      return options.isEmpty() ? RuleVerdict.NO_ANSWER : RuleVerdict.UNCLEAR;
    }
    return given.equals(letters) ? RuleVerdict.RIGHT : RuleVerdict.WRONG;
  }

  /** The labels that count up from "a", if there are two or more. */
  private static List<MatchResult> labels(String text) {
    List<MatchResult> labels = new ArrayList<>();
    for (MatchResult label : LABEL.matcher(text).results().toList()) {
      if (PlainWords.words(label.group()).equals(List.of(letter(labels.size())))) {
        labels.add(label);
      }
    }
    return labels.size() < 2 ? List.of() : labels;
  }

  private static String letter(int index) {
    return Character.toString('a' + index);
  }

  /** The options that a text gives, by their words or by their letters. */
  private static Set<String> chosen(String text, Map<String, List<String>> options) {
    List<String> words = PlainWords.words(text);
    Set<String> chosen = new TreeSet<>();
    options.forEach(
        (letter, option) -> {
          if (option.equals(words)) {
            chosen.add(letter);
          }
        });
    if (!chosen.isEmpty()) {
      return chosen;
    }
    List<String> rest =
        words.stream()
            .filter(word -> !WordLists.has("around_verdict", word) && !word.matches("and|or"))
            .toList();
    if (rest.stream().allMatch(word -> word.matches("[a-h]"))) {
      return new TreeSet<>(rest);
    }
    Matcher first = LETTER_FIRST.matcher(PlainWords.plain(text));
    if (first.matches()) {
      return Set.of(first.group(1));
    }
    options.forEach(
        (letter, option) -> {
          boolean labelled =
              rest.get(0).equals(letter) && option.equals(words.subList(1, words.size()));
          if (labelled
              || (rest.equals(withoutFrame(option))
                  && Collections.indexOfSubList(words, option) >= 0)) {
            chosen.add(letter);
          }
        });
    return chosen.size() == 1 ? chosen : Set.of();
  }

  private static List<String> withoutFrame(List<String> words) {
    return words.stream().filter(word -> !WordLists.has("around_verdict", word)).toList();
  }
}
