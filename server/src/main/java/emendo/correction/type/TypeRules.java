package emendo.correction.type;

import emendo.correction.Change;
import emendo.correction.grammar.Difference;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Selects a Cambridge Learner Corpus code (Nicholls 2003) by rules of English. The families of
 * rules are asked from the most specific to the least, and the first answer stands.
 */
public final class TypeRules {
  private static final List<Function<Difference, Optional<String>>> FAMILIES =
      List.of(
          PunctuationRules::select,
          RegisterRules::select,
          NegationRules::select,
          ClauseRules::select,
          OrderRules::select,
          ComparisonRules::select,
          FunctionWordRules::select,
          NonWordRules::select,
          NounRules::select,
          VerbRules::select,
          DerivationRules::select,
          ConfusionRules::select);

  private TypeRules() {}

  public static String select(Change change) {
    return select(Difference.of(change));
  }

  public static String select(Difference difference) {
    for (Function<Difference, Optional<String>> family : FAMILIES) {
      Optional<String> code = family.apply(difference);
      if (code.isPresent()) {
        return code.get();
      }
    }
    return WordChoiceRules.select(difference);
  }
}
