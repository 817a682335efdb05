package emendo.correction.select;

import emendo.correction.align.Region;
import emendo.correction.edit.SentencePair;
import emendo.correction.type.TypeRules;
import java.util.List;
import java.util.Map;

/**
 * Gives a correction its type: by maximum entropy over a corpus's own labels, or, with no labels,
 * by the rules for Cambridge codes.
 *
 * @param labels commonest first, so that it wins where nothing is known
 * @param weights the votes that each feature casts
 */
public record TypeSelector(List<String> labels, Map<String, List<Vote>> weights) {
  public static final TypeSelector RULES = new TypeSelector(List.of(), Map.of());

  /** A feature's weight for the label at an index. */
  public record Vote(int label, float weight) {}

  public String select(SentencePair pair, Region correction) {
    if (labels.isEmpty()) {
      return TypeRules.select(pair.change(correction));
    }
    double[] scores = new double[labels.size()];
    for (String feature : TypeFeatures.of(pair, correction)) {
      for (Vote vote : weights.getOrDefault(feature, List.of())) {
        scores[vote.label] += vote.weight;
      }
    }
    int best = 0;
    for (int label = 1; label < scores.length; label++) {
      best = scores[label] > scores[best] ? label : best;
    }
    return labels.get(best);
  }
}
