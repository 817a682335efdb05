package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;
import static emendo.correction.grammar.WordList.OBJECT_PRONOUNS;
import static emendo.correction.grammar.WordList.SUBJECT_PRONOUNS;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Says what job a pronoun does. It never guesses which earlier noun "it" or "they" stands for. */
final class PronounReasons {
  private PronounReasons() {}

  static Optional<Reason> missing(Difference difference) {
    Term word = difference.fix().first();
    Term before = word.previous();
    Term verb = word.next(Term::isAdverb);

    if (difference.fix().size() != 1) {
      return Optional.empty();
    }
    if (word.is("who", "which", "that") && before.isNoun()) {
      return when(
          verb.isFinite(), "pronoun.relative", word, before, before.through(verb.written().last()));
    }
    if (verb.isFinite() && (word.in(SUBJECT_PRONOUNS) || word.is("there", "this"))) {
      // After "and", the subject of the first verb could have served.
      return when(
          !before.tagged("CC") && !verb.isClitic(),
          "pronoun.subject",
          verb.written(),
          word.through(verb.written().last()));
    }
    boolean object =
        word.in(OBJECT_PRONOUNS) && before.tagged("VB") && !before.in(WordList.AUXILIARIES);
    // "sold a ticket" has its object already.
    boolean second = word.next().tagged("DT", "PDT", "PRP", "CD", "NN") && !word.next().is("that");
    return when(
        object && !second && !verb.isFinite(), "pronoun.object", before, before.through(word));
  }

  static Optional<Reason> unnecessary(Difference difference) {
    Phrase old = difference.draft();
    Term verb = difference.fix().last().next(Term::isAdverb);
    if (old.is("he", "she", "it", "they") && verb.isFinite()) {
      return Clauses.subjectOf(verb)
          .filter(subject -> subject.precedes(verb) && !verb.previous().is("there"))
          .map(subject -> Reason.of("pronoun.twice", verb, old));
    }
    Term before = difference.fix().before();
    Term relative = before.findBefore(t -> Clauses.isBoundary(t) || t.is("as", "than"));
    if (old.is("it", "them", "him")
        && relative.is("which", "that", "who")
        && relative.previous(t -> t.is(",")).isNoun()
        && !relative.tagged("IN")
        && Clauses.startsAt(relative.next())
        && before.tagged("VB", "IN")) {
      return Optional.of(Reason.of("pronoun.repeated", relative, old));
    }
    return when(
        old.lower().matches("[a-z]+sel(f|ves)") && before.isFormOf("feel", "relax", "concentrate"),
        "pronoun.no-reflexive",
        before.lemma(),
        old);
  }

  static Optional<Reason> wrong(Difference difference) {
    if (!difference.isWordForWord()) {
      return Optional.empty();
    }
    Term old = difference.draft().first();
    Term word = difference.fix().first();
    return relative(old, word).or(() -> role(old, word));
  }

  private static Optional<Reason> relative(Term old, Term word) {
    Term noun = word.previous(t -> t.is(","));
    if (word.is("which", "that") && old.is("who")) {
      return when(noun.isNoun() && !WordList.PEOPLE.has(noun.lemma()), "pronoun.thing", word);
    }
    boolean named =
        (word.previous().isNoun() && word.tagged("W"))
            || word.previous().is("all", "everything", "something");
    return when(named && old.is("what") && word.is("that", "which"), "pronoun.what", noun, word);
  }

  /** My friend and [me -> I] went; it is for [I -> me]. */
  private static Optional<Reason> role(Term old, Term word) {
    String pair = old.lower() + " " + word.lower();
    Term verb = word.next(Term::isAdverb);
    if (pair.matches("me i|him he|her she|us we|them they")) {
      return when(verb.isVerb(), "pronoun.as-subject", verb, word);
    }
    return when(
        pair.matches("i me|he him|she her|we us|they them")
            && word.previous().tagged("VB", "IN", "TO")
            && !word.tagged("PRP$"),
        "pronoun.as-object",
        word.previous(),
        word);
  }

  static Optional<Reason> number(Difference difference) {
    Phrase old = difference.draft();
    Phrase word = difference.fix();
    boolean wasPlural = old.is("they", "them", "these", "those");
    boolean plural = word.is("they", "them", "these", "those");
    return when(plural != wasPlural, plural ? "pronoun.plural" : "pronoun.singular", word, old);
  }

  static Optional<Reason> possessive(Difference difference) {
    Term word = difference.fix().first();
    if (word.in(WordList.POSSESSIVES)) {
      return NounPhrases.headAfter(word)
          .map(noun -> Reason.of("article.owner", word, noun, word.through(noun)));
    }
    return when(
        !word.next().tagged("NN", "JJ"), "pronoun.alone", difference.draft(), difference.fix());
  }
}
