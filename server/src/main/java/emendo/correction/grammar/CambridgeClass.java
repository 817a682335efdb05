package emendo.correction.grammar;

import static emendo.correction.grammar.WordList.ARTICLES;
import static emendo.correction.grammar.WordList.CONJUNCTIONS;
import static emendo.correction.grammar.WordList.DEMONSTRATIVES;
import static emendo.correction.grammar.WordList.INDEFINITE_PRONOUNS;
import static emendo.correction.grammar.WordList.PART_TIME_CONJUNCTIONS;
import static emendo.correction.grammar.WordList.POSSESSIVES;
import static emendo.correction.grammar.WordList.PREPOSITIONS;
import static emendo.correction.grammar.WordList.PRONOUNS;
import static emendo.correction.grammar.WordList.QUANTIFIERS;

import java.util.List;

/** The word classes of the Cambridge codes, each with the letter that ends a code. */
public enum CambridgeClass {
  PRONOUN("A"),
  CONJUNCTION("C"),
  DETERMINER("D"),
  ADJECTIVE("J"),
  NOUN("N"),
  PUNCTUATION("P"),
  QUANTIFIER("Q"),
  PREPOSITION("T"),
  VERB("V"),
  ADVERB("Y"),
  MIXED("");

  private final String letter;

  CambridgeClass(String letter) {
    this.letter = letter;
  }

  public String letter() {
    return letter;
  }

  /** Whether the dictionary lets the word be of this class; false for a closed class. */
  public boolean admits(Term term) {
    return switch (this) {
      case NOUN -> term.canBe("NN");
      case VERB -> term.canBe("VB") || term.canBe("MD");
      case ADJECTIVE -> term.canBe("JJ");
      case ADVERB -> term.canBe("RB") || term.canBe("RP") || term.canBe("WRB");
      default -> false;
    };
  }

  public boolean isOpen() {
    return this == NOUN || this == VERB || this == ADJECTIVE || this == ADVERB;
  }

  /** The class that a phrase has as a whole: "give up" is a verb, "at the" is mixed. */
  public static CambridgeClass of(Phrase phrase) {
    List<Term> words = phrase.words();
    if (words.size() <= 1) {
      return words.isEmpty() ? PUNCTUATION : of(words.get(0));
    }
    Term first = words.get(0);
    Term last = words.get(words.size() - 1);
    Phrase bare = first.through(last);
    CambridgeClass listed = listed(bare.lower());
    if (listed != MIXED) {
      return listed;
    }
    if (bare.in(WordList.LINKING_ADVERBS) || bare.all(term -> term.isAdverb() || term.is("much"))) {
      return ADVERB;
    }
    if ((first.isVerb() || first.is("to"))
        && bare.any(Term::isVerb)
        && bare.all(CambridgeClass::isVerbal)) {
      return VERB;
    }
    if (last.tagged("NN", "POS")
        && bare.all(term -> term.tagged("NN", "JJ", "POS", "VBG") || term.is("-"))) {
      return NOUN;
    }
    boolean graded = bare.all(term -> term.tagged("JJ", "RB") || term.is("-"));
    return last.tagged("JJ") && graded ? ADJECTIVE : MIXED;
  }

  public static CambridgeClass of(Term term) {
    if (term.isPunctuation() || term.tagged("POS")) {
      return PUNCTUATION;
    }
    if (term.in(ARTICLES) || term.is("no")) {
      return DETERMINER;
    }
    if (term.is("that") && term.tagged("IN", "W")) {
      return term.tagged("IN") ? CONJUNCTION : PRONOUN;
    }
    if (term.in(POSSESSIVES) || term.in(DEMONSTRATIVES)) {
      boolean standsAlone = (term.in(DEMONSTRATIVES) || term.is("her")) && !modifiesNoun(term);
      return standsAlone ? PRONOUN : DETERMINER;
    }
    if (term.is("which", "what") && term.next().isNoun() && !term.previous().isNoun()) {
      return QUANTIFIER;
    }
    if (term.is("one")) {
      return modifiesNoun(term) ? QUANTIFIER : PRONOUN;
    }
    if (term.is("more", "most", "less", "much", "enough", "little")) {
      boolean counts = term.next().isNoun() || term.next().is("of");
      return !counts
          ? ADVERB
          : term.is("little") && term.next().isCountable() ? ADJECTIVE : QUANTIFIER;
    }
    if (term.in(PART_TIME_CONJUNCTIONS) && !term.isVerb() && Clauses.startsAt(term.next())) {
      return CONJUNCTION;
    }
    CambridgeClass listed = listed(term.lower());
    boolean otherUse =
        listed == PREPOSITION
            && term.tagged("VB", "RB", "RP", "NN", "JJ")
            && !term.is("about", "regarding", "concerning");
    return listed == MIXED || otherUse ? tagged(term) : listed;
  }

  private static CambridgeClass listed(String words) {
    if (PREPOSITIONS.has(words)) {
      return PREPOSITION;
    }
    if (PRONOUNS.has(words) || INDEFINITE_PRONOUNS.has(words)) {
      return PRONOUN;
    }
    if (QUANTIFIERS.has(words)) {
      return QUANTIFIER;
    }
    return CONJUNCTIONS.has(words) ? CONJUNCTION : MIXED;
  }

  private static CambridgeClass tagged(Term term) {
    return switch (term.tag()) {
      case "NN", "NNS", "NNP", "NNPS" -> NOUN;
      case "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD" -> VERB;
      case "JJ", "JJR", "JJS" -> ADJECTIVE;
      case "RB", "RBR", "RBS", "RP", "WRB" -> ADVERB;
      case "PRP", "WP", "WDT", "EX" -> PRONOUN;
      case "IN", "TO" -> term.is("up", "out", "down", "so") ? ADVERB : PREPOSITION;
      case "CC" -> CONJUNCTION;
      case "CD", "PDT" -> QUANTIFIER;
      default -> MIXED;
    };
  }

  private static boolean isVerbal(Term term) {
    return term.isVerb()
        || term.tagged("RP", "TO")
        || term.is("not", "n't", "able", "back", "away", "out", "up", "down")
        || (term.in(PREPOSITIONS) && term.previous().isVerb());
  }

  private static boolean modifiesNoun(Term term) {
    return term.next().tagged("NN", "JJ", "CD");
  }

  /**
   * Whether a small word is ever of this class: "that" can be a pronoun, and "any" a determiner.
   */
  public boolean includes(Term term) {
    return switch (this) {
      case PRONOUN ->
          term.in(PRONOUNS) || term.in(DEMONSTRATIVES) || term.is("all", "one", "there");
      case DETERMINER ->
          term.in(DEMONSTRATIVES) || term.is("one", "some", "any", "such", "another");
      case QUANTIFIER -> term.in(QUANTIFIERS) || term.in(ARTICLES);
      case PREPOSITION -> term.in(PREPOSITIONS);
      case ADVERB -> term.is("after", "before", "besides", "either", "so");
      default -> false;
    };
  }
}
