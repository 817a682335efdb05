package emendo.cli;

import emendo.report.Numbers;
import emendo.report.Report;
import emendo.report.ReviewedPair;
import emendo.review.AnswerFindings;
import emendo.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that turn findings into a failing exit status. */
final class Gates {
  @Option(
      names = "--max-findings",
      paramLabel = "N",
      description = "Exit with 1 when there are more than N findings in all.")
  private int maxFindings = Integer.MAX_VALUE;

  @Option(
      names = "--min-coverage",
      paramLabel = "0..1",
      description = "Exit with 1 when an answer covers less of its reference.")
  private double minCoverage;

  void validate() {
    if (maxFindings < 0) {
      throw new BadInputException("--max-findings takes 0 or more.");
    }
    if (!(minCoverage >= 0 && minCoverage <= 1)) {
      throw new BadInputException("--min-coverage takes a share from 0 to 1, such as 0.8.");
    }
  }

  /** One message for each way in which the report falls short. */
  List<String> breaches(Report report) {
    List<String> breaches = new ArrayList<>();
    if (report.count() > maxFindings) {
      breaches.add(
          Numbers.count(report.count(), "finding")
              + ", and --max-findings is "
              + maxFindings
              + ".");
    }
    for (ReviewedPair pair : report.pairs()) {
      if (pair.findings() instanceof AnswerFindings answer
          && Numbers.share(answer.coverage()) < minCoverage) {
        breaches.add(
            pair.subject().path()
                + " has a coverage of "
                + Numbers.share(answer.coverage())
                + ", and --min-coverage is "
                + minCoverage
                + ".");
      }
    }
    return breaches;
  }
}
