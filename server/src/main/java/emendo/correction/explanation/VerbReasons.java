package emendo.correction.explanation;

import static emendo.correction.explanation.Wording.when;
import static emendo.correction.grammar.WordList.MODALS;
import static emendo.correction.grammar.WordList.OBJECT_PRONOUNS;
import static emendo.correction.grammar.WordList.VERBS_BEFORE_ING;
import static emendo.correction.grammar.WordList.VERBS_BEFORE_OBJECT_AND_TO;
import static emendo.correction.grammar.WordList.VERBS_BEFORE_TO;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.VerbGroups;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Finds the word that decides a verb's form, or that needs a helping verb. */
final class VerbReasons {
  private VerbReasons() {}

  static Optional<String> form(Difference difference) {
    Phrase fix = difference.fix();
    Term first = fix.first();
    if (first.is("to") && !fix.isEmpty()) {
      Term verb = first.next(Term::isAdverb);
      return verb.hasForm("VB") ? infinitive(difference, first.through(verb)) : Optional.empty();
    }
    if (fix.size() > 1) {
      return Optional.empty();
    }
    if (first.hasForm("VBG")) {
      return gerund(difference.draft().widen(0, difference.isDeletion() ? 1 : 0), first);
    }
    return participle(difference).or(() -> first.hasForm("VB") ? bare(first) : Optional.empty());
  }

  private static Optional<String> infinitive(Difference difference, Phrase shown) {
    Term before = shown.first().previous(t -> t.is("not"));
    Term earlier = before.previous();
    if (difference.draft().first().is("for") && !difference.isInsertion() && before.isNoun()) {
      return Optional.of(Wording.of("verb.not-for", shown));
    }
    if (before.is("like", "love", "prefer") && VerbGroups.governor(before).is("would", "'d")) {
      return Optional.of(Wording.of("verb.to", "would " + before.lower(), shown));
    }
    if (before.isVerb() && VERBS_BEFORE_TO.has(before.lemma())) {
      return Optional.of(Wording.of("verb.to", before.lemma(), shown));
    }
    if (before.in(OBJECT_PRONOUNS) && VERBS_BEFORE_OBJECT_AND_TO.has(earlier.lemma())) {
      return Optional.of(Wording.of("verb.to", earlier.through(before), shown));
    }
    boolean takesTo =
        before.is("able", "easy", "difficult", "hard", "possible", "impossible", "important")
            || before.is("necessary", "glad", "happy", "pleased", "opportunity", "chance");
    return when(takesTo, "verb.to", before, shown)
        .or(() -> Optional.of(Wording.of("verb.to.here", shown)));
  }

  private static Optional<String> gerund(Phrase draft, Term verb) {
    Term before = verb.previous(t -> t.isAdverb() && !t.is("forward"));
    if (before.is("to") && before.previous().is("forward")) {
      return Optional.of(Wording.of("verb.forward", verb));
    }
    if (before.tagged("IN")
        && before.in(WordList.PREPOSITIONS)
        && !before.is("to", "like", "as", "off")) {
      return Optional.of(Wording.of("verb.preposition", before, verb));
    }
    if ((before.isVerb() && VERBS_BEFORE_ING.has(before.lemma())) || before.is("worth")) {
      return Optional.of(Wording.of("verb.ing", before.lemma(), verb));
    }
    return when(verb.startsSentence() && isSubject(verb), "verb.subject", verb)
        .or(() -> Optional.of(Wording.of("verb.ing.here", verb, draft)));
  }

  private static boolean isSubject(Term gerund) {
    return gerund
        .findAfter(t -> t.isFinite() || t.in(WordList.SUBJECT_PRONOUNS) || Clauses.isBoundary(t))
        .isFinite();
  }

  private static Optional<String> bare(Term verb) {
    Term governor = VerbGroups.governor(verb);
    if (VerbGroups.isBare(verb) && (governor.in(MODALS) || governor.isFinite())) {
      return Optional.of(Wording.of("verb.bare", governor.written(), verb));
    }
    if (governor.in(OBJECT_PRONOUNS) && governor.previous().isFormOf("let", "make")) {
      return Optional.of(Wording.of("verb.bare", governor.previous().through(governor), verb));
    }
    return when(governor.is("to"), "verb.after-to", governor.through(verb));
  }

  /** I have [see -> seen] it; it was [build -> built] in 1900. */
  static Optional<String> participle(Difference difference) {
    Term verb = difference.fix().first();
    Term helper = VerbGroups.governor(verb);
    boolean needed =
        difference.isWordForWord()
            && verb.hasForm("VBN")
            && !verb.tagged("VBP", "VBZ")
            && helper.isVerb()
            && VerbGroups.governor(difference.draft().first()).lemma().equals(helper.lemma());
    Phrase group = helper.through(verb).widen(helper.isClitic() ? 1 : 0, 0);
    return when(needed && helper.isFormOf("have"), "verb.perfect", verb, group)
        .or(
            () ->
                when(needed && helper.isFormOf("be") && !helper.is("'s"), "verb.be", verb, group));
  }

  static Optional<String> missing(Difference difference) {
    Term verb = difference.fix().first();
    Term next = verb.next(Term::isAdverb);
    Phrase excerpt = verb.through(next);
    if (difference.fix().size() != 1 || !verb.isVerb() || verb.isClitic()) {
      return Optional.empty();
    }
    if (verb.is("would")) {
      return when(next.is("like"), "verb.would-like", excerpt);
    }
    if (verb.isFormOf("do")) {
      boolean asks = next.in(WordList.SUBJECT_PRONOUNS) && Clauses.endOfSentence(verb).is("?");
      return when(asks, "verb.question", verb, excerpt.widen(0, next.next().isVerb() ? 1 : 0))
          .or(() -> when(verb.next().is("not"), "verb.not", verb, excerpt));
    }
    if (!verb.isFormOf("be") || !verb.previous(Term::isAdverb).tagged("NN", "PRP", "MD", "W")) {
      return Optional.empty();
    }
    boolean adjective = next.isAdjective() && !next.next().tagged("NN", "JJ");
    return when(adjective, "verb.adjective", next, verb, excerpt)
        .or(() -> when(next.tagged("VBG"), "verb.continuous", next, verb, excerpt))
        .or(() -> when(next.tagged("VBN"), "verb.passive", next, verb, excerpt));
  }

  /** I [am -> ] agree. */
  static Optional<String> unnecessary(Difference difference) {
    Phrase old = difference.draft();
    Term verb = difference.fix().last().next(Term::isAdverb);
    boolean doubled =
        old.size() == 1
            && old.first().isFormOf("be")
            && old.first().next(Term::isAdverb).lower().equals(verb.lower())
            && verb.tagged("VBP", "VBZ", "VBD")
            && !verb.isFormOf("be");
    return when(doubled, "verb.alone", verb);
  }

  static Optional<String> negative(Difference difference) {
    Phrase fix = difference.fix();
    if (fix.is("no")) {
      return NounPhrases.headAfter(fix.first())
          .map(noun -> Wording.of("verb.no", fix.first().through(noun)));
    }
    if (fix.first().isFormOf("do")) {
      return Optional.of(Wording.of("verb.not", fix.first(), Excerpt.onwards(difference)));
    }
    boolean second =
        !fix.any(term -> term.in(WordList.NEGATIVES))
            && Clauses.negationBefore(fix.first()).exists();
    return when(second, "verb.one-negative", fix, difference.draft());
  }
}
