package emendo.correction.type;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The same words, or nearly the same, in another order. */
final class OrderRules {
  private static final double MOST_MISSPELT = 0.3;

  private OrderRules() {}

  static Optional<String> select(Difference difference) {
    List<Term> draft = difference.draft().words();
    List<Term> fix = difference.fix().words();
    if (Math.min(draft.size(), fix.size()) < 2 || Math.max(draft.size(), fix.size()) > Term.REACH) {
      return Optional.empty();
    }
    if (draft.size() != fix.size() && isVerbGroup(draft) && isVerbGroup(fix)) {
      // [was not -> had not been] is a tense.
      return Optional.empty();
    }
    if (isQuestionOrder(draft, fix) || isQuestionOrder(fix, draft)) {
      // Tell me where [does she live -> she lives].
      return Optional.of("W");
    }
    if (isCompoundOf(draft, fix) || isCompoundOf(fix, draft)) {
      // a [course of sport -> sports course]
      return Optional.of("W");
    }
    List<Integer> places = new ArrayList<>();
    for (Term word : draft) {
      for (int i = 0; i < fix.size(); i++) {
        if (!places.contains(i) && isSame(word, fix.get(i))) {
          places.add(i);
          break;
        }
      }
    }
    if (places.equals(places.stream().sorted().toList())) {
      return Optional.empty();
    }
    // [Always I -> I always], [the car of my father -> my father's car]
    int unmatched = draft.size() + fix.size() - 2 * places.size();
    if (unmatched > 2 * places.size()) {
      return Optional.empty();
    }
    return Optional.of(
        unmatched > 0 && movesObject(difference.draft(), difference.fix()) ? "AS" : "W");
  }

  private static boolean isSame(Term a, Term b) {
    return a.lower().equals(b.lower())
        || a.lemma().equals(b.lemma())
        || (a.tagged("MD") && b.tagged("MD"))
        || Spelling.difference(a.lower(), b.lower()) <= MOST_MISSPELT;
  }

  private static boolean isCompoundOf(List<Term> phrase, List<Term> compound) {
    return compound.size() == 2
        && compound.get(1).isNoun()
        && compound.get(0).tagged("NN", "JJ")
        && phrase.size() > 2
        && phrase.size() <= 4
        && phrase.get(1).is("of", "for", "in", "with")
        && isSame(phrase.get(0), compound.get(1));
  }

  /** explain [me the rule -> the rule to me] */
  private static boolean movesObject(Phrase draft, Phrase fix) {
    boolean follows = fix.before().isVerb() && !fix.before().isFormOf("be");
    return (follows || (draft.first().isVerb() && fix.first().isVerb()))
        && draft.any(OrderRules::leadsToReceiver) != fix.any(OrderRules::leadsToReceiver);
  }

  private static boolean leadsToReceiver(Term term) {
    return term.is("to", "for")
        && term.next().tagged("PRP", "DT", "NN")
        && !term.previous().isVerb();
  }

  private static boolean isVerbGroup(List<Term> words) {
    return words.stream().allMatch(word -> word.isVerb() || word.isAdverb());
  }

  private static boolean isQuestionOrder(List<Term> question, List<Term> statement) {
    return question.size() == statement.size() + 1
        && question.get(0).isFormOf("do")
        && !statement.get(0).isVerb()
        && question.get(1).lower().equals(statement.get(0).lower())
        && question.get(question.size() - 1).sharesLemma(statement.get(statement.size() - 1), "VB");
  }
}
