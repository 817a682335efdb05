package emendo.suggestion;

import emendo.text.Capitals;
import emendo.text.Dictionary;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the dictionary says of the words in a {@link PlainSentence}. */
final class WordFacts {
  private static final Pattern CONTRACTED =
      Pattern.compile(
          "(?i)(do|does|did|is|are|was|were|has|have|had|ca|wo|sha|could|would|should|must|need)n't"
              + "|o'clock|I'm|\\p{L}+'(s|re|ve|ll|d)");

  private WordFacts() {}

  /** Marks and numbers count as known. */
  static boolean isKnown(String word) {
    if (word.contains("'") && word.length() > 1) {
      String stem = word.substring(0, word.indexOf('\''));
      return CONTRACTED.matcher(word).matches() && (!word.endsWith("s") || isKnown(stem));
    }
    return !word.codePoints().allMatch(Character::isLetter)
        || Dictionary.isWord(word)
        || Variety.of(word) == Variety.BRITISH;
  }

  static boolean areKnown(String words) {
    return new PlainSentence(words).words().stream().allMatch(WordFacts::isKnown);
  }

  /** Whether the two are forms of one word, as "go" and "went" are. */
  static boolean shareLemma(String one, String other) {
    return !Collections.disjoint(lemmas(one), lemmas(other));
  }

  /** The same for most forms of one word. */
  static String lemma(String word) {
    return lemmas(word).stream()
        .min(Comparator.comparing((String lemma) -> lemma.equalsIgnoreCase(word)))
        .orElse(lower(word));
  }

  /** A noun, verb, adjective or adverb, and not also a word that only grammar calls for. */
  static boolean isContentWord(String word) {
    List<Dictionary.Reading> readings = Dictionary.readings(word);
    return word.length() > 2
        && !readings.isEmpty()
        && readings.stream()
            .noneMatch(
                reading ->
                    reading.tag().matches("DT|IN|TO|CC|MD|EX|PDT|(PRP|W).*")
                        || reading.lemma().matches("be|have|do|not"));
  }

  static boolean isPreposition(String word) {
    return word.matches("(?i)about|at|by|for|from|in|into|of|on|to|with");
  }

  static boolean isArticle(String word) {
    return word.matches("(?i)an?|the");
  }

  static boolean isCapitalised(String word) {
    return !word.isEmpty() && Character.isUpperCase(word.charAt(0));
  }

  /** The words as they stand when they no longer open a sentence. */
  static String uncapitalised(String words) {
    String first = words.split("[ ']", 2)[0];
    boolean ordinary =
        first.equals(Capitals.capitalised(lower(first)))
            && !first.isEmpty()
            && !first.equals("I")
            && !Dictionary.isAlwaysCapitalised(first);
    return ordinary ? Character.toLowerCase(words.charAt(0)) + words.substring(1) : words;
  }

  static String lower(String words) {
    return words.toLowerCase(Locale.ROOT);
  }

  private static List<String> lemmas(String word) {
    return Dictionary.readings(word).stream().map(Dictionary.Reading::lemma).toList();
  }
}
