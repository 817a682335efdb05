package emendo.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The words of English and their forms, from LanguageTool's automata. Each automaton is under a
 * megabyte and loads when first needed. Safe to call from any thread.
 */
public final class Dictionary {
  private static final int LONGEST_WORD = 60;
  private static final WordMemo<String, List<Reading>> READINGS =
      new WordMemo<>(Dictionary::lookUp);

  private static final WordMemo<String, Boolean> IS_WORD =
      new WordMemo<>(word -> !readings(word).isEmpty() || isBritish(word) || isAmerican(word));

  private Dictionary() {}

  /**
   * One way to read a word form.
   *
   * @param tag a Penn Treebank tag
   * @param countability how a singular noun is used; {@code COUNTABLE} for any other reading
   */
  public record Reading(String lemma, String tag, Countability countability) {}

  /** Whether a noun has a plural: "chair" has, "advice" has not, and "time" is used both ways. */
  public enum Countability {
    COUNTABLE,
    UNCOUNTABLE,
    BOTH
  }

  /** Whether this is a word in British or American spelling, however it is capitalised. */
  public static boolean isWord(String word) {
    return word.length() <= LONGEST_WORD && IS_WORD.get(word);
  }

  public static boolean isBritish(String word) {
    return spells(Spellings.BRITISH, word);
  }

  public static boolean isAmerican(String word) {
    return spells(Spellings.AMERICAN, word);
  }

  /** The readings of a word, however it is capitalised; lemmas are in lower case. */
  public static List<Reading> readings(String word) {
    return word.length() > LONGEST_WORD ? List.of() : READINGS.get(word);
  }

  private static List<Reading> lookUp(String word) {
    List<Reading> readings = new ArrayList<>();
    for (String casing : casings(word)) {
      for (WordAutomaton.Entry entry : Forms.READINGS.lookup(casing)) {
        Reading reading = reading(entry.form(), entry.tag());
        if (!readings.contains(reading)) {
          readings.add(reading);
        }
      }
    }
    return List.copyOf(readings);
  }

  /** Whether the word needs a capital letter wherever it stands: "London", "Monday", "I". */
  public static boolean isAlwaysCapitalised(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return !readings(word).isEmpty() && !Forms.READINGS.contains(lower);
  }

  /** The forms of a lemma under a tag: "learn" and VBD give "learned" and "learnt". */
  public static List<String> inflect(String lemma, String tag) {
    return Inflections.FORMS.lookup(lemma + "|" + tag).stream()
        .map(WordAutomaton.Entry::form)
        .toList();
  }

  private static Reading reading(String lemma, String tag) {
    Countability countability =
        switch (tag) {
          case "NN:U" -> Countability.UNCOUNTABLE;
          case "NN:UN" -> Countability.BOTH;
          default -> Countability.COUNTABLE;
        };
    // LanguageTool refines some Penn tags: NN:U, PRP_S1S.
    String penn = tag.startsWith("NN:") ? "NN" : tag.split("_", -1)[0];
    return new Reading(lemma.toLowerCase(Locale.ROOT), penn, countability);
  }

  private static List<String> casings(String word) {
    if (word.isEmpty()) {
      return List.of();
    }
    String lower = word.toLowerCase(Locale.ROOT);
    String capitalised = Capitals.capitalised(lower);
    return word.equals(lower) || word.equals(capitalised)
        ? List.of(lower, capitalised)
        : List.of(lower, capitalised, word);
  }

  private static boolean spells(WordAutomaton spellings, String word) {
    return casings(word).stream().anyMatch(spellings::contains);
  }

  private static final class Forms {
    static final WordAutomaton READINGS = new WordAutomaton("english");
  }

  private static final class Inflections {
    static final WordAutomaton FORMS = new WordAutomaton("english_synth");
  }

  private static final class Spellings {
    static final WordAutomaton BRITISH = new WordAutomaton("hunspell/en_GB");
    static final WordAutomaton AMERICAN = new WordAutomaton("hunspell/en_US");
  }
}
