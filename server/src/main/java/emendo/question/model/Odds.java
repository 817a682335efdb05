package emendo.question.model;

import emendo.text.Internal;

/** Between probabilities and log-odds. */
@Internal
public final class Odds {
  private static final double LEAST = 1e-4;

  private Odds() {}

  public static double logOf(double probability) {
    return Math.log(Math.max(probability, LEAST) / Math.max(1 - probability, LEAST));
  }

  public static double probability(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }
}
