package emendo.correction.type;

import static emendo.correction.grammar.WordList.NEGATIVES;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import java.util.Optional;

/** A negative that is built wrongly. */
final class NegationRules {
  private NegationRules() {}

  static Optional<String> select(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (!difference.isReplacement() || !draft.any(term -> term.in(NEGATIVES))) {
      return Optional.empty();
    }
    if (difference.swaps("no", "not")) {
      // There are [not -> no] tickets.
      return Optional.of("X");
    }
    boolean wrong =
        fix.any(term -> term.in(NEGATIVES))
            ? lacksDo(draft, fix) || isOnAnotherWord(draft, fix)
            : isSecond(fix);
    return wrong ? Optional.of("X") : Optional.empty();
  }

  /** They [wear no -> do not wear] shoes; I [think it isn't -> don't think it is] fair. */
  private static boolean isOnAnotherWord(Phrase draft, Phrase fix) {
    if (draft.any(NegationRules::isNot) != fix.any(NegationRules::isNot)) {
      return draft.size() + fix.size() > 2;
    }
    return draft.first().isFormOf("think", "believe", "suppose")
        && fix.first().isFormOf("do")
        && fix.any(term -> term.lemma().equals(draft.first().lemma()));
  }

  private static boolean isNot(Term term) {
    return term.is("not", "n't");
  }

  /** I [no -> don't] like it; she [has not -> does not have] a car */
  private static boolean lacksDo(Phrase draft, Phrase fix) {
    if (!fix.first().isFormOf("do") || draft.first().isFormOf("do")) {
      return false;
    }
    return (draft.is("no", "not") && fix.size() == 2)
        || (draft.size() == 2 && fix.size() == 3 && draft.first().sharesLemma(fix.last(), "VB"));
  }

  /** I didn't see [nothing -> anything]. */
  private static boolean isSecond(Phrase fix) {
    Term earlier = fix.first().previous(term -> !term.in(NEGATIVES) && !term.isPunctuation());
    return earlier.in(NEGATIVES) && (fix.lower().startsWith("any") || fix.is("ever", "either"));
  }
}
