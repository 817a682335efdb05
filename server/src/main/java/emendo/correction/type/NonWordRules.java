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

    if (isPronounWithEnding(draft.letters(), fix)) {
      // [themself -> themselves], [everythings -> everything]
      return Optional.of("IA");
    }
    if (draft.size() == 2 && fix.size() == 1 && isInTwoPieces(draft, fix.first())) {
      // [where ever -> wherever], [see side -> seaside]
      return Optional.of("RP");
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
    return isRecognisable(draft.letters(), fix.letters()) ? Optional.of("S") : coinage(difference);
  }

  /**
   * A word that the writer made from a real one: [unuseful -> useless], [worthful -> worthwhile].
   */
  private static Optional<String> coinage(Difference difference) {
    CambridgeClass wordClass = CambridgeClass.of(difference.fix());
    boolean coined =
        difference.isWordForWord()
            && (wordClass == CambridgeClass.ADJECTIVE || wordClass == CambridgeClass.NOUN)
            && Affixes.isCoined(difference.draft().lower());
    return coined ? Optional.of("D" + wordClass.letter()) : Optional.empty();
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

  private static boolean isPronounWithEnding(String old, Phrase fix) {
    String right = fix.lower();
    int self = right.indexOf("sel");
    return fix.in(WordList.INDEFINITE_PRONOUNS)
        ? old.equals(right + "s")
        : fix.in(WordList.PRONOUNS)
            && self > 0
            && old.matches(right.substring(0, self) + "sel(fs?|ves)");
  }

  private static boolean isInTwoPieces(Phrase draft, Term word) {
    return draft.words().size() == 2
        && draft.all(term -> term.lower().length() > 1 && !term.isClitic())
        && !draft.last().is("n't", "not")
        && Spelling.distance(draft.letters(), word.lower()) == 1;
  }

  /** [laught -> laughed], [tryied -> tried], [biggist -> biggest] */
  private static boolean hasOnlyItsEndingWrong(String old, Term word) {
    boolean past = word.tagged("VBD", "VBN") && old.matches(".*[dtn]");
    return (past || word.tagged("JJR", "JJS"))
        && word.lemmas(past ? "VB" : "JJ").stream()
            .anyMatch(
                lemma ->
                    lemma.length() > 2
                        && old.startsWith(lemma)
                        && old.length() <= lemma.length() + 4);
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
    if (!Inflections.isAttemptAt(old, word) && !hasOnlyItsEndingWrong(old, word)) {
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
      // [happyly -> happily], [basicly -> basically]; [realy -> really] is only misspelt.
      return Optional.of("DY");
    }
    boolean wrongAffix =
        (right.endsWith("ful") && old.equals(right + "l"))
            || (Affixes.haveOtherNegativePrefix(old, right)
                && (wordClass != CambridgeClass.NOUN || Spelling.distance(old, right) > 1))
            || Affixes.haveOtherSuffix(old, right)
            || (Spelling.distance(old, right) > 2 && Affixes.shareStem(old, right));
    // [usefull -> useful], [unpossible -> impossible], [romantical -> romantic]
    return wrongAffix && wordClass.isOpen()
        ? Optional.of("D" + wordClass.letter())
        : Optional.empty();
  }

  /** Whether it is the adjective with -ly, where the adjective should change first. */
  private static boolean isAttemptAtAdverb(String old, String adverb) {
    String adjective = old.replaceFirst("ly$", "");
    return old.endsWith("ly")
        && adjective.matches(".*(y|ic|le|ue)")
        && Dictionary.isWord(adjective)
        && Spelling.commonPrefix(old, adverb) >= adjective.length() - 1;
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
