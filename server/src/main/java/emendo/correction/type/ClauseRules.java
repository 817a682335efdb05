package emendo.correction.type;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import java.util.Optional;

/** A verb that is followed by the wrong kind of clause. */
final class ClauseRules {
  private static final int LONGEST = 6;

  private ClauseRules() {}

  /** He suggested [me to -> that I] take it; she wants [that I -> me to] go. */
  static Optional<String> select(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    boolean exchanged =
        Math.min(draft.size(), fix.size()) > 1
            && Math.max(draft.size(), fix.size()) <= LONGEST
            && fix.before().isVerb()
            && ((isObjectWithTo(draft) && isThatClause(fix))
                || (isThatClause(draft) && isObjectWithTo(fix)));
    return exchanged ? Optional.of("AS") : Optional.empty();
  }

  private static boolean isObjectWithTo(Phrase phrase) {
    Term to = phrase.last().is("to") ? phrase.last() : phrase.last().previous();
    return to.is("to")
        && phrase.first().precedes(to)
        && to.next().canBe("VB")
        && to.previous().tagged("PRP", "NN")
        && !phrase.any(term -> term.is("that"));
  }

  private static boolean isThatClause(Phrase phrase) {
    return phrase.first().is("that")
        && phrase.first().next().tagged("PRP", "NN", "DT")
        && !phrase.any(term -> term.is("to"));
  }
}
