package emendo.training.question;

import java.util.Arrays;
import java.util.List;

/** Logistic regression with Gaussian priors, by Newton steps on one weight at a time. */
final class LogisticRegression {
  private static final int PASSES = 300;

  /**
   * One feature's value in each example.
   *
   * @param prior how firmly its weight is held at zero: the inverse of its variance
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loop.
  record Column(double[] values, double prior) {}

  private LogisticRegression() {}

  /** A weight for each column, to three places. {@code outcomes} are ones and zeros. */
  static double[] fit(List<Column> columns, double[] outcomes) {
    double[] weights = new double[columns.size()];
    double[] sums = new double[outcomes.length];
    for (int pass = 0; pass < PASSES; pass++) {
      for (int feature = 0; feature < weights.length; feature++) {
        double[] values = columns.get(feature).values;
        double curvature = columns.get(feature).prior;
        double slope = curvature * weights[feature];
        for (int i = 0; i < sums.length; i++) {
          if (values[i] != 0) {
            slope += (1 / (1 + Math.exp(-sums[i])) - outcomes[i]) * values[i];
            // One quarter bounds the logistic curvature, so no step overshoots.
            curvature += values[i] * values[i] / 4;
          }
        }
        double step = -slope / curvature;
        weights[feature] += step;
        for (int i = 0; i < sums.length; i++) {
          sums[i] += step * values[i];
        }
      }
    }
    return Arrays.stream(weights).map(weight -> Math.round(weight * 1000) / 1000.0).toArray();
  }
}
