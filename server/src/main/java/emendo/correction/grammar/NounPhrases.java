package emendo.correction.grammar;

import static emendo.correction.grammar.WordList.PLURAL_DETERMINERS;
import static emendo.correction.grammar.WordList.SINGULAR_DETERMINERS;

import java.util.Optional;

/** Finds the parts of a simple noun phrase by its tags. */
public final class NounPhrases {
  private NounPhrases() {}

  /** The head of the noun phrase that follows a determiner: "a [very old stone] bridge". */
  public static Optional<Term> headAfter(Term determiner) {
    Term noun = determiner.next(term -> !term.isNoun() && isModifier(term));
    if (!noun.isNoun()) {
      return Optional.empty();
    }
    Term end = noun.next(term -> term.isNoun() || (term.is("-") && term.touchesPrevious()));
    return Optional.of(end.previous()).filter(Term::isNoun);
  }

  /** The word before a noun and its modifiers: the determiner, if there is one. */
  public static Term beforeModifiers(Term noun) {
    return noun.previous(
        term -> isModifier(term) && !term.in(PLURAL_DETERMINERS) && !term.isPluralNoun());
  }

  /** The first word of the noun phrase that this noun ends: "[my brother's new] car". */
  public static Term start(Term noun) {
    return noun.previous(t -> isModifier(t) || t.tagged("DT", "PDT", "PRP$", "POS", "CD")).next();
  }

  /** The words that demand this noun's number: "three", "every", "one of". */
  public static Optional<Phrase> numberCue(Term noun, boolean plural) {
    Term word = beforeModifiers(noun);
    Phrase alone = word.through(word);
    if (!plural) {
      boolean cue = (word.in(SINGULAR_DETERMINERS) && !word.tagged("IN", "W")) || word.is("1");
      return cue ? Optional.of(alone) : Optional.empty();
    }
    if (word.in(PLURAL_DETERMINERS) || word.lower().matches("[2-9]|[1-9]\\d\\d?")) {
      return Optional.of(alone);
    }
    Term of = word.tagged("DT", "PRP$") ? word.previous() : word;
    boolean partitive =
        of.is("of")
            && of.previous().is("one", "many", "several", "both", "each", "couple", "number");
    return partitive ? Optional.of(of.previous().through(of)) : Optional.empty();
  }

  private static boolean isModifier(Term term) {
    return term.tagged("JJ", "NN")
        || (term.is("-") && term.touchesPrevious())
        || (term.is("very", "really", "most", "more", "quite") && term.next().tagged("JJ", "VBN"))
        || (term.tagged("VBN", "VBG") && term.previous().tagged("DT", "PRP$", "RB", "HYPH"));
  }
}
