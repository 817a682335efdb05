package emendo.training;

import emendo.correction.align.Region;
import emendo.correction.merge.Lattice;
import emendo.correction.merge.Merger;
import emendo.correction.merge.Method;
import emendo.inference.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Fits the merger's weights so that the paths through each lattice that find the most marked
 * corrections become the likely ones. Where no path finds a mark, nothing is learnt about it.
 */
final class MergerTrainer {
  private static final int PASSES = 5;
  private static final double RATE = 0.2;
  private static final double PRIOR = 8;
  private static final double LEAST_WEIGHT = 0.09;

  /** The marked path must win by this much for each correction that another misses or invents. */
  private static final double MARGIN = 1;

  /** A reward so large that only the paths with the most marked corrections keep any weight. */
  private static final double DECISIVE = 40;

  /** A lattice with its features as numbers, and which of its arcs are marked corrections. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loop.
  record Choice(int nodes, List<Lattice.Arc> arcs, int[][] factors, boolean[] marked) {}

  private final Method method;
  private final NameNumbers features = new NameNumbers();

  MergerTrainer(Method method) {
    this.method = method;
  }

  List<Choice> choices(Example example) {
    Set<Effect> effects =
        example.marked().stream()
            .map(mark -> example.effect(mark.region()))
            .collect(Collectors.toSet());
    List<Choice> choices = new ArrayList<>();
    for (Lattice lattice : Lattice.all(example.pair(), example.pair().whole(), method)) {
      if (lattice.offersChoice()) {
        boolean[] marked = new boolean[lattice.arcs().size()];
        for (int i = 0; i < marked.length; i++) {
          Region correction = lattice.arcs().get(i).correction();
          marked[i] = !correction.isEmpty() && effects.contains(example.effect(correction));
        }
        int[][] factors = lattice.factors().stream().map(features::numbers).toArray(int[][]::new);
        choices.add(new Choice(lattice.nodes(), lattice.arcs(), factors, marked));
      }
    }
    return choices;
  }

  Merger train(List<Choice> choices, Progress progress) {
    int[] uses = new int[features.size()];
    for (Choice choice : choices) {
      Arrays.stream(choice.factors)
          .flatMapToInt(Arrays::stream)
          .forEach(feature -> uses[feature]++);
    }
    AdaGradWeights weights = new AdaGradWeights(uses, RATE, PRIOR);
    List<Choice> shuffled = new ArrayList<>(choices);
    Random random = new Random(0);
    for (int pass = 0; pass < PASSES; pass++) {
      progress.report("Training the merger", pass, PASSES);
      Collections.shuffle(shuffled, random);
      shuffled.forEach(choice -> learn(choice, weights));
    }
    Map<String, Float> kept = new HashMap<>();
    for (int feature = 0; feature < uses.length; feature++) {
      if (Math.abs(weights.get(feature)) >= LEAST_WEIGHT) {
        kept.put(features.name(feature), weights.rounded(feature));
      }
    }
    return new Merger(method, kept);
  }

  private static void learn(Choice choice, AdaGradWeights weights) {
    double[] factorScores = new double[choice.factors.length];
    for (int factor = 0; factor < factorScores.length; factor++) {
      for (int feature : choice.factors[factor]) {
        factorScores[factor] += weights.get(feature);
      }
    }
    double[] wanted = factorShares(choice, factorScores, DECISIVE, 0);
    double[] expected = factorShares(choice, factorScores, -MARGIN, MARGIN);
    for (int factor = 0; factor < factorScores.length; factor++) {
      for (int feature : choice.factors[factor]) {
        weights.step(feature, wanted[factor] - expected[factor]);
      }
    }
  }

  /** The chance that a path uses each factor, by the forward-backward algorithm. */
  private static double[] factorShares(
      Choice choice, double[] factorScores, double ifMarked, double ifUnmarked) {
    List<Lattice.Arc> arcs = choice.arcs;
    double[] scores = new double[arcs.size()];
    double[] forward = new double[choice.nodes];
    double[] backward = new double[choice.nodes];
    Arrays.fill(forward, 1, choice.nodes, Double.NEGATIVE_INFINITY);
    Arrays.fill(backward, 0, choice.nodes - 1, Double.NEGATIVE_INFINITY);
    for (int i = 0; i < scores.length; i++) {
      Lattice.Arc arc = arcs.get(i);
      double bonus = choice.marked[i] ? ifMarked : ifUnmarked;
      scores[i] = arc.score(factorScores) + (arc.correction().isEmpty() ? 0 : bonus);
      forward[arc.to()] = logSum(forward[arc.to()], forward[arc.from()] + scores[i]);
    }
    double[] shares = new double[factorScores.length];
    for (int i = scores.length - 1; i >= 0; i--) {
      Lattice.Arc arc = arcs.get(i);
      double onward = scores[i] + backward[arc.to()];
      backward[arc.from()] = logSum(backward[arc.from()], onward);
      double share = StrictMath.exp(forward[arc.from()] + onward - forward[choice.nodes - 1]);
      arc.factors().forEach(factor -> shares[factor] += share);
    }
    return shares;
  }

  /** StrictMath gives the same bits on every machine, so a model can be rebuilt exactly. */
  private static double logSum(double one, double other) {
    double low = Math.min(one, other);
    double high = Math.max(one, other);
    return low == Double.NEGATIVE_INFINITY
        ? high
        : high + StrictMath.log1p(StrictMath.exp(low - high));
  }
}
