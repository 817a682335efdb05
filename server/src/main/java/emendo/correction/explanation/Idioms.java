package emendo.correction.explanation;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Knows, from {@code idioms.txt}, where a word has lost its own meaning to the words after it. */
final class Idioms {
  private static final List<TermPattern> PATTERNS =
      ExplanationData.table("idioms.txt").stream()
          .map(fields -> TermPattern.parse(fields.get(0), Map.of()))
          .toList();

  private Idioms() {}

  static boolean startsAt(Term word, Difference change) {
    TermPattern.Walk walk = new TermPattern.Walk(change, true, null, new HashMap<>());
    return PATTERNS.stream().anyMatch(idiom -> idiom.matches(word, walk, end -> true));
  }
}
