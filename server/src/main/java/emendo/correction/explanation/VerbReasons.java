package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;
import static emendo.correction.grammar.WordList.MODALS;
import static emendo.correction.grammar.WordList.OBJECT_PRONOUNS;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.VerbGroups;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Finds the helping verb that decides a verb's form, or that makes it negative. */
final class VerbReasons {
  private VerbReasons() {}

  static Optional<Reason> form(Difference difference) {
    Term first = difference.fix().first();
    boolean bare = difference.fix().size() <= 1 && first.hasForm("VB");
    return participle(difference).or(() -> bare ? bare(first) : Optional.empty());
  }

  private static Optional<Reason> bare(Term verb) {
    Term governor = VerbGroups.governor(verb);
    if (VerbGroups.isBare(verb) && (governor.in(MODALS) || governor.isFinite())) {
      return Optional.of(Reason.of("verb.bare", governor.written(), verb));
    }
    if (governor.in(OBJECT_PRONOUNS) && governor.previous().isFormOf("let", "make")) {
      return Optional.of(Reason.of("verb.bare", governor.previous().through(governor), verb));
    }
    return when(governor.is("to"), "verb.after-to", governor.through(verb));
  }

  /** I have [see -> seen] it; it was [build -> built] in 1900. */
  static Optional<Reason> participle(Difference difference) {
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

  static Optional<Reason> negative(Difference difference) {
    Phrase fix = difference.fix();
    if (fix.is("no")) {
      return NounPhrases.headAfter(fix.first())
          .map(noun -> Reason.of("verb.no", fix.first().through(noun)));
    }
    if (fix.first().isFormOf("do")) {
      return Optional.of(Reason.of("verb.not", fix.first(), FixInContext.onwards(difference)));
    }
    boolean second =
        !fix.any(term -> term.in(WordList.NEGATIVES))
            && Clauses.negationBefore(fix.first()).exists();
    return when(second, "verb.one-negative", fix, difference.draft());
  }
}
