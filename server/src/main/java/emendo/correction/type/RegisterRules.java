package emendo.correction.type;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Term;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The same words in a more formal or a less formal shape. */
final class RegisterRules {
  private static final Set<String> CONTRACTIONS =
      Set.of(
          "n't not",
          "'m am",
          "'re are",
          "'ve have",
          "'ll will",
          "wo will",
          "ca can",
          "'s is",
          "'s has",
          "'d would",
          "'d had");

  private RegisterRules() {}

  /** [I'm -> I am] writing to complain; we [can't -> cannot] come. */
  static Optional<String> select(Difference difference) {
    List<Term> draft = difference.draft().terms();
    List<Term> fix = difference.fix().terms();
    boolean contraction =
        draft.size() == fix.size()
            && (difference.draft().any(Term::isClitic) || difference.fix().any(Term::isClitic))
            && IntStream.range(0, fix.size())
                .allMatch(
                    i ->
                        isShortFor(draft.get(i), fix.get(i))
                            || isShortFor(fix.get(i), draft.get(i)));
    return contraction ? Optional.of("L") : Optional.empty();
  }

  private static boolean isShortFor(Term contracted, Term full) {
    return CONTRACTIONS.contains(contracted.lower() + " " + full.lower());
  }
}
