package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;
import static emendo.correction.grammar.WordList.MOSTLY_UNCOUNTABLE;
import static emendo.correction.grammar.WordList.SUBJECT_PRONOUNS;
import static emendo.correction.grammar.WordList.UNCOUNTABLE;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import java.util.Optional;

/** Finds the word that makes another singular or plural. The two must agree in the revision. */
final class NumberReasons {
  private NumberReasons() {}

  static Optional<Reason> verb(Difference difference) {
    Term verb = difference.fix().first();
    if (verb.is("were") && verb.previous().is("i", "he", "she", "it")) {
      return when(verb.previous().previous().is("if", "wish"), "number.unreal", verb.previous());
    }
    // After "let" or "make", a verb has its base form whatever the subject is.
    if (verb.tag().equals("VB") && verb.findBefore(Term::isVerb).isFormOf("let", "make", "help")) {
      return Optional.empty();
    }
    Term last = difference.fix().last();
    Phrase shown =
        verb.isClitic()
            ? verb.through(verb)
            : verb.through(last.isVerb() ? last.written().last() : verb.written().last());
    return Clauses.subjectOf(verb)
        .filter(subject -> !isInDoubt(subject, verb))
        .flatMap(subject -> agreement(subject, verb, shown))
        .or(() -> jointSubject(verb, shown));
  }

  /** In "the owner of a shop that sells", "that" could stand for either noun. */
  private static boolean isInDoubt(Term subject, Term verb) {
    Term preposition = NounPhrases.start(subject).previous();
    return verb.previous(Term::isAdverb).is("who", "which", "that")
        && preposition.tagged("IN")
        && preposition.previous().tagged("NN", "VBN");
  }

  private static Optional<Reason> jointSubject(Term verb, Phrase shown) {
    return Clauses.jointSubjectOf(verb)
        .filter(subject -> !isSingular(verb))
        .map(subject -> Reason.of("number.verb.joint", subject, shown));
  }

  private static boolean isSingular(Term verb) {
    return verb.hasForm("VBZ") || verb.is("was", "'s");
  }

  private static Optional<Reason> agreement(Term subject, Term verb, Phrase shown) {
    boolean singular = isSingular(verb);
    if (subject.in(SUBJECT_PRONOUNS)) {
      boolean agrees =
          subject.is("i")
              ? verb.is("was") || (!singular && !verb.is("are", "were"))
              : subject.is("he", "she", "it") == singular && !verb.is("am");
      return when(agrees, "number.verb.pronoun", subject, shown);
    }
    if (subject.in(UNCOUNTABLE)) {
      return when(singular, "number.verb.uncountable", subject, shown);
    }
    if (!subject.isPluralNoun() && !subject.is("these", "those")) {
      return when(singular, "number.verb.singular", subject, shown);
    }
    return when(!singular, "number.verb.plural", subject, shown);
  }

  static Optional<Reason> noun(Difference difference) {
    Term old = difference.draft().first();
    Term noun = difference.fix().first();
    if (old.is("persons") && noun.is("people")) {
      return Optional.of(Reason.of("number.people"));
    }
    boolean plural = noun.isPluralNoun();
    if (plural ? !old.hasForm("NN") : !old.hasForm("NNS") || !noun.hasForm("NN")) {
      return Optional.empty();
    }
    String key = plural ? "number.noun.plural" : "number.noun.singular";
    if (noun.next().isNoun()) {
      return when(!plural, "number.noun.modifier", noun.through(noun.next()));
    }
    return NounPhrases.numberCue(noun, plural)
        .map(cue -> Reason.of(key + ".after", cue.lower(), noun))
        .or(() -> byVerb(noun, key))
        .or(
            () ->
                when(
                    plural && standsAlone(old) && standsAlone(noun),
                    "number.noun.bare",
                    old,
                    noun));
  }

  private static Optional<Reason> byVerb(Term noun, String key) {
    Term verb = noun.next();
    boolean shows = noun.isPluralNoun() ? verb.is("are", "were") : verb.is("is", "was", "has");
    boolean subject = shows && Clauses.subjectOf(verb).filter(s -> !s.precedes(noun)).isPresent();
    return when(subject, key + ".verb", verb, noun);
  }

  private static boolean standsAlone(Term noun) {
    Term before = NounPhrases.beforeModifiers(noun);
    return (noun.isPluralNoun() || noun.isCountable())
        && !before.is("of", "as")
        && before.tagged("IN", "VB", "TO");
  }

  static Optional<Reason> uncountable(Difference difference) {
    Term noun = difference.fix().first();
    return when(noun.in(UNCOUNTABLE), "number.uncountable", noun)
        .or(() -> when(noun.in(MOSTLY_UNCOUNTABLE), "number.uncountable.here", noun));
  }

  static Optional<Reason> determiner(Difference difference) {
    Term word = difference.fix().first();
    if (word.is("their", "its")) {
      return when(
          word.is("their") || difference.draft().is("their"),
          word.is("their") ? "number.owners" : "number.owner",
          word.through(NounPhrases.headAfter(word).orElse(word)));
    }
    return NounPhrases.headAfter(word)
        .filter(noun -> !noun.next().tagged("POS"))
        .flatMap(noun -> beforeNoun(difference.draft().first(), word, noun));
  }

  private static Optional<Reason> beforeNoun(Term old, Term word, Term noun) {
    if (old.is("others")) {
      return Optional.of(Reason.of("number.other", word.through(noun)));
    }
    if (word.is("these", "those", "many", "few", "fewer", "other")) {
      return when(noun.isPluralNoun(), "number.determiner.plural", noun, word);
    }
    if (word.is("much", "little", "less")) {
      return when(!noun.isPluralNoun(), "number.determiner.uncountable", noun, word);
    }
    return when(
        word.is("this", "that", "another") && !noun.isPluralNoun(),
        "number.determiner.singular",
        noun,
        word);
  }
}
