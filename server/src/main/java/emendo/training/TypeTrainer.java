package emendo.training;

import emendo.correction.select.TypeFeatures;
import emendo.correction.select.TypeSelector;
import emendo.correction.select.TypeSelector.Vote;
import emendo.inference.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Fits the maximum-entropy type selector. A feature votes only on the labels that it was seen with,
 * which keeps training quick and the model small.
 */
final class TypeTrainer {
  private static final int PASSES = 7;
  private static final double RATE = 0.2;
  private static final double PRIOR = 0.5;
  private static final double LEAST_WEIGHT = 0.08;

  /** Each step sees only some features, so that none is relied on alone. */
  private static final double SEEN_SHARE = 0.6;

  /** The marked label must win by this much. */
  private static final double MARGIN = 1;

  /** A marked correction's label and features. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loop.
  record Instance(String label, int[] features) {
    Instance thinned(Random random) {
      return new Instance(
          label,
          IntStream.of(features).filter(feature -> random.nextDouble() < SEEN_SHARE).toArray());
    }
  }

  /**
   * The pairs of a feature and a label that have a weight.
   *
   * @param starts where each feature's pairs begin, and at the end how many there are
   * @param labels the label of each pair
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loop.
  private record Pairs(int[] starts, int[] labels) {}

  private final NameNumbers features = new NameNumbers();

  List<Instance> instances(Example example) {
    return example.marked().stream()
        .filter(mark -> !mark.label().isEmpty())
        .map(
            mark ->
                new Instance(
                    mark.label(), features.numbers(TypeFeatures.of(example.pair(), mark.region()))))
        .toList();
  }

  /** With no instances, the selector is that of the rules. */
  TypeSelector train(List<Instance> instances, Progress progress) {
    List<String> labels = commonestFirst(instances);
    Pairs pairs = pairs(instances, labels);
    int[] uses = new int[pairs.labels.length];
    for (Instance instance : instances) {
      for (int feature : instance.features) {
        for (int pair = pairs.starts[feature]; pair < pairs.starts[feature + 1]; pair++) {
          uses[pair]++;
        }
      }
    }
    AdaGradWeights weights = new AdaGradWeights(uses, RATE, PRIOR);
    List<Instance> shuffled = new ArrayList<>(instances);
    Random random = new Random(0);
    for (int pass = 0; pass < PASSES && !shuffled.isEmpty(); pass++) {
      progress.report("Training the type selector", pass, PASSES);
      Collections.shuffle(shuffled, random);
      shuffled.forEach(instance -> learn(instance.thinned(random), labels, pairs, weights));
    }
    Map<String, List<Vote>> votes = new HashMap<>();
    for (int feature = 0; feature < features.size(); feature++) {
      for (int pair = pairs.starts[feature]; pair < pairs.starts[feature + 1]; pair++) {
        if (Math.abs(weights.get(pair)) >= LEAST_WEIGHT) {
          votes
              .computeIfAbsent(features.name(feature), name -> new ArrayList<>())
              .add(new Vote(pairs.labels[pair], weights.rounded(pair)));
        }
      }
    }
    return new TypeSelector(labels, votes);
  }

  private static void learn(
      Instance instance, List<String> labels, Pairs pairs, AdaGradWeights weights) {
    int marked = labels.indexOf(instance.label);
    double[] scores = new double[labels.size()];
    scores[marked] = -MARGIN;
    for (int feature : instance.features) {
      for (int pair = pairs.starts[feature]; pair < pairs.starts[feature + 1]; pair++) {
        scores[pairs.labels[pair]] += weights.get(pair);
      }
    }
    double highest = Arrays.stream(scores).max().orElseThrow();
    Arrays.setAll(scores, label -> StrictMath.exp(scores[label] - highest));
    double total = 0;
    for (double score : scores) {
      total += score;
    }
    for (int feature : instance.features) {
      for (int pair = pairs.starts[feature]; pair < pairs.starts[feature + 1]; pair++) {
        int label = pairs.labels[pair];
        weights.step(pair, (label == marked ? 1 : 0) - scores[label] / total);
      }
    }
  }

  private Pairs pairs(List<Instance> instances, List<String> labels) {
    long[] seen =
        instances.stream()
            .flatMapToLong(
                instance -> {
                  int label = labels.indexOf(instance.label);
                  return IntStream.of(instance.features)
                      .mapToLong(feature -> (long) feature << 32 | label);
                })
            .sorted()
            .distinct()
            .toArray();
    int[] starts = new int[features.size() + 1];
    for (long pair : seen) {
      starts[(int) (pair >> 32) + 1]++;
    }
    for (int feature = 1; feature < starts.length; feature++) {
      starts[feature] += starts[feature - 1];
    }
    return new Pairs(starts, Arrays.stream(seen).mapToInt(pair -> (int) pair).toArray());
  }

  private static List<String> commonestFirst(List<Instance> instances) {
    Map<String, Integer> counts = new TreeMap<>();
    instances.forEach(instance -> counts.merge(instance.label, 1, Integer::sum));
    return counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .toList();
  }
}
