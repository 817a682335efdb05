package emendo.question.ask;

import emendo.question.gap.ReferenceGap;
import emendo.text.Internal;
import emendo.text.Token;
import java.util.List;
import java.util.Map;

/**
 * A question that the writer offers for a gap.
 *
 * @param told its words that only the reference has
 * @param misleads it takes a wrong word of the student's for a fact, or speaks of a stranger
 * @param givesAway it holds half or more of what the student has to find
 */
@Internal
public record Candidate(
    ReferenceGap gap,
    String text,
    Map<Trait, Double> traits,
    List<Token> told,
    boolean misleads,
    boolean givesAway) {

  double score(Trait.Step... steps) {
    return traits.entrySet().stream()
        .filter(trait -> List.of(steps).contains(trait.getKey().step))
        .mapToDouble(trait -> trait.getKey().weight * trait.getValue())
        .sum();
  }

  /** The higher, the likelier that a teacher would ask it. */
  double merit() {
    return score(Trait.Step.values());
  }
}
