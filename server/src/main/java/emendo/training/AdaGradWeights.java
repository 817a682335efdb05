package emendo.training;

/** Weights that climb a gradient by AdaGrad, held back by a Gaussian prior. */
final class AdaGradWeights {
  private static final double DAMPING = 1;
  private static final double PRECISION = 1000;

  private final double[] values;
  private final double[] squares;
  private final int[] uses;
  private final double rate;
  private final double prior;

  /**
   * @param uses how often each weight is stepped in one pass; its prior is spread over those steps
   * @param prior the inverse of the prior's variance
   */
  AdaGradWeights(int[] uses, double rate, double prior) {
    this.values = new double[uses.length];
    this.squares = new double[uses.length];
    this.uses = uses;
    this.rate = rate;
    this.prior = prior;
  }

  double get(int index) {
    return values[index];
  }

  /** A weight as a model stores it. */
  float rounded(int index) {
    return (float) (Math.rint(values[index] * PRECISION) / PRECISION);
  }

  void step(int index, double gradient) {
    double total = gradient - prior * values[index] / uses[index];
    squares[index] += total * total;
    values[index] += rate * total / Math.sqrt(DAMPING + squares[index]);
  }
}
