package emendo.correction.type;

import emendo.correction.grammar.CambridgeClass;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Inflections;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import emendo.text.Dictionary;
import emendo.text.Spelling;
import java.util.Optional;

/** A draft word that is not in the dictionary: misspelt, or built with the wrong ending. */
final class NonWordRules {
  private static final double MOST_MISSPELT = 0.5;
  private static final double MOST_MISSPELT_FROM_THE_START = 0.35;

  private NonWordRules() {}

  static Optional<String> select(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (!difference.isReplacement() || draft.size() > 3 || fix.size() > 3) {
      return Optional.empty();
    }
    if (difference.isWordForWord() && isAmericanFor(draft.first(), fix.first())) {
      // [color -> colour]
      return Optional.of("SA");
    }
    if (difference.isWordForWord() && isOtherwiseBuilt(draft.first(), fix.first())) {
      // [payed -> paid], [foots -> feet] and [planed -> planned] are words only by chance.
      return inflection(draft.lower(), fix.first());
    }

    if (!draft.any(NonWordRules::isMisspelt)) {
      return Optional.empty();
    }
    if (difference.isWordForWord()) {
      Optional<String> code =
          inflection(draft.lower(), fix.first()).or(() -> derivation(draft.lower(), fix.first()));
      if (code.isPresent()) {
        return code;
      }
      if (lacksPastEnding(draft.lower(), fix.first())) {
        // Yesterday I [recive -> received] it: the tense is the larger mistake.
        return Optional.of("TV");
      }
    } else if (draft.size() == 1 && fix.first().is("more", "most") && fix.size() == 2) {
      // [beautifuler -> more beautiful]
      return Optional.of("IJ");
    }
    if (draft.first().is(".", ",") && draft.size() > 1 && !draft.first().is(fix.first().lower())) {
      // I left[. Becouse -> , because] it was late.
      return Optional.of("RP");
    }
    if (fix.size() > draft.size() && fix.first().isVerb() && fix.last().isVerb()) {
      return Optional.empty();
    }
    // [libary -> library], [infront -> in front]
    return isRecognisable(draft.letters(), fix.letters()) ? Optional.of("S") : Optional.empty();
  }

  /** [effecient -> convenient] is another word, though half of its letters are the same. */
  private static boolean isRecognisable(String old, String right) {
    double difference = Spelling.difference(old, right);
    boolean startsAlike =
        Spelling.commonPrefix(old, right) > 0 || Spelling.distance(old, right) < 3;
    return difference <= (startsAlike ? MOST_MISSPELT : MOST_MISSPELT_FROM_THE_START);
  }

  private static boolean lacksPastEnding(String old, Term verb) {
    return verb.tagged("VBD")
        && verb.lower().endsWith("ed")
        && !old.matches(".*[dt]")
        && Spelling.distance(old, verb.lemma()) < Spelling.distance(old, verb.lower());
  }

  private static boolean isAmericanFor(Term old, Term word) {
    if (Spelling.distance(old.lower(), word.lower()) > 2) {
      return false;
    }
    boolean bothBritish =
        word.lower().equals(old.lower().replace("program", "programme").replace("meter", "metre"));
    return bothBritish
        || (!Dictionary.isBritish(old.text())
            && Dictionary.isAmerican(old.text())
            && Dictionary.isBritish(word.text())
            && !Dictionary.isAmerican(word.text()));
  }

  private static Optional<String> inflection(String old, Term word) {
    if (word.isNoun() && word.in(WordList.UNCOUNTABLE) && old.equals(word.lower() + "s")) {
      // [furnitures -> furniture]
      return Optional.of("CN");
    }
    if (word.tagged("JJ") && old.equals(word.lower() + "s")) {
      // [differents -> different] ideas
      return Optional.of("IJ");
    }
    if (word.lower().matches("[a-z]+sel(f|ves)") && old.matches("[a-z]+sel(fs?|ves)")) {
      // [themselfs -> themselves]
      return Optional.of("IA");
    }
    if (!Inflections.isAttemptAt(old, word)) {
      return Optional.empty();
    }
    // [goed -> went], [childs -> children], [gooder -> better]
    return Optional.of(word.isNoun() ? "IN" : word.tagged("JJR", "JJS", "RB") ? "IJ" : "IV");
  }

  private static Optional<String> derivation(String old, Term word) {
    CambridgeClass wordClass = CambridgeClass.of(word);
    String right = word.lower();
    if (right.endsWith("ly")
        && wordClass == CambridgeClass.ADVERB
        && isAttemptAtAdverb(old, right)) {
      // [happyly -> happily]
      return Optional.of("DY");
    }
    boolean wrongAffix =
        (right.endsWith("ful") && old.equals(right + "l"))
            || (Affixes.haveOtherNegativePrefix(old, right) && wordClass != CambridgeClass.NOUN)
            || (Spelling.distance(old, right) > 2 && Affixes.shareStem(old, right));
    // [usefull -> useful], [unpossible -> impossible], [romantical -> romantic]
    return wrongAffix && wordClass.isOpen()
        ? Optional.of("D" + wordClass.letter())
        : Optional.empty();
  }

  /** Whether the two differ only where the ending joins the adjective. */
  private static boolean isAttemptAtAdverb(String old, String adverb) {
    return old.endsWith("ly")
        && Spelling.commonPrefix(old, adverb) >= Math.max(3, adverb.length() - 4);
  }

  /** A lone letter is no word, nor is a name without its capital: "holliday". */
  private static boolean isMisspelt(Term term) {
    return !term.isKnown()
        || term.lower().matches("[b-hj-z]")
        || (!term.isCapitalised() && !term.is("i") && Dictionary.isAlwaysCapitalised(term.text()));
  }

  private static boolean isOtherwiseBuilt(Term old, Term word) {
    return !old.lower().equals(word.lower())
        && !word.is("people", "bit", "found", "lay")
        && !word.tagged("VBZ")
        && !(old.lower().endsWith("en") && old.hasForm("VBN"))
        && !(old.lower().endsWith("s") && old.hasForm("NNS") && old.sharesLemma(word, "NN"))
        && Inflections.isAttemptAt(old.lower(), word);
  }
}
