package emendo.training.madeup;

import static java.util.Optional.empty;

import emendo.text.Capitals;
import emendo.text.Dictionary;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Mistakes in a single word or mark. */
final class WordSlips {
  private static final List<String> SUFFIXES =
      List.of("ly", "al", "ful", "ness", "ment", "ion", "ity", "ive", "ing", "ed", "y", "");

  private WordSlips() {}

  /** [libary -> library] */
  static Optional<Slip> misspelling(Site site) {
    StringBuilder word = new StringBuilder(site.word(0));
    if (word.length() < 4 || !Character.isLetter(word.charAt(0))) {
      return empty();
    }
    do {
      int at = 1 + site.random().nextInt(word.length() - 1);
      switch (site.random().nextInt(4)) {
        case 0 -> word.deleteCharAt(at);
        case 1 -> word.insert(at, word.charAt(at));
        case 2 -> word.replace(at, at + 1, site.any("a", "e", "i", "o", "s", "c"));
        default -> word.insert(at - 1, word.charAt(at)).deleteCharAt(at + 1);
      }
    } while (word.length() > 5 && site.random().nextInt(3) == 0);
    return site.write(1, word.toString());
  }

  /** [london -> London], [Summer -> summer] */
  static Optional<Slip> capital(Site site) {
    String lower = site.word(0).toLowerCase(Locale.ROOT);
    if (!lower.equals(site.word(0))) {
      return site.write(1, lower);
    }
    boolean raised = site.tagged(0, "NN", "JJ") && site.random().nextInt(12) == 0;
    return raised ? site.write(1, Capitals.capitalised(lower)) : empty();
  }

  /** three [child -> children] */
  static Optional<Slip> number(Site site) {
    return switch (site.tag(0)) {
      case "NN" -> site.write(1, site.form(0, "NNS"));
      case "NNS" -> site.write(1, site.lemma(0));
      default -> empty();
    };
  }

  /** She sings [beautiful -> beautifully] */
  static Optional<Slip> derivation(Site site) {
    if (!site.tagged(0, "JJ", "RB", "NN")) {
      return empty();
    }
    String word = site.word(0);
    String suffix = SUFFIXES.stream().filter(word::endsWith).findFirst().orElseThrow();
    String stem = word.substring(0, word.length() - suffix.length());
    List<String> relatives =
        SUFFIXES.stream().map(stem::concat).filter(Dictionary::isWord).toList();
    return stem.length() < 4 || relatives.isEmpty() ? empty() : site.write(1, site.any(relatives));
  }

  /** I [did -> made] a mistake */
  static Optional<Slip> choice(Site site) {
    boolean open = site.tagged(0, "NN", "VB", "JJ", "RB") && !site.isClitic(0);
    return open ? site.write(1, site.anyTagged(site.tag(0))) : empty();
  }

  /** [this -> the] first day, the man [which -> who] came */
  static Optional<Slip> grammarWord(Site site) {
    if (site.tagged(0, "DT", "PRP$")) {
      return site.write(1, site.anyTagged(site.any("DT", "DT", "PRP$")));
    }
    if (site.tagged(0, "WP", "WDT", "WRB")) {
      return site.write(1, site.any("which", "who", "that", "what", "where", "when"));
    }
    return site.tagged(0, "PRP", "CC") ? site.write(1, site.anyTagged(site.tag(0))) : empty();
  }

  /** We arrived [to -> at] the airport */
  static Optional<Slip> preposition(Site site) {
    return site.tagged(0, "IN", "RP") ? site.write(1, site.anyTagged("IN")) : empty();
  }

  /** It has [ -> a] river */
  static Optional<Slip> missingGrammarWord(Site site) {
    boolean common = site.tagged(0, "DT", "PRP", ",");
    boolean rarer = site.tagged(0, "IN", "RP", "CC", "WDT", "WP") && site.random().nextBoolean();
    return (common || rarer) && !site.isClitic(1) ? site.write(1) : empty();
  }

  /** It [ -> is] cold */
  static Optional<Slip> missingWord(Site site) {
    boolean verb = site.tagged(0, "VB") && !site.tagged(1, "VB") && !site.tagged(-1, "VB", "MD");
    boolean missed = verb || site.tagged(0, "NN", "RB", "JJ");
    return missed && !site.isClitic(0) && !site.isClitic(1) ? site.write(1) : empty();
  }

  /** They discussed [about -> ] the plan */
  static Optional<Slip> extraGrammarWord(Site site) {
    if (site.tagged(0, "NN", "JJ") && !site.tagged(-1, "DT", "PRP$", "NN", "JJ", "POS")) {
      return site.write(0, site.any("the", "the", "a"));
    }
    if (site.tagged(-1, "VB") && site.tagged(0, "DT", "PRP", "NN", "RB") && !site.isClitic(0)) {
      return site.write(0, site.anyTagged("IN"));
    }
    boolean pause = site.tagged(-1, "NN", "VB") && site.tagged(0, "IN", "W", "CC", "VB");
    return pause ? site.write(0, site.any(",", ",", ",", "it", "that")) : empty();
  }

  /** I [really -> ] would like to */
  static Optional<Slip> extraWord(Site site) {
    return site.isClitic(0)
        ? empty()
        : site.write(0, site.anyTagged(site.any("RB", "RB", "NN", "JJ", "VB")));
  }

  /** two things[, -> :] food and water */
  static Optional<Slip> mark(Site site) {
    return site.is(0, ",", ";", ":", "?", "!") ? site.write(1, site.any(",", ";", ":")) : empty();
  }
}
