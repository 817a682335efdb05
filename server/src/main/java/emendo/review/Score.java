package emendo.review;

import static emendo.text.LearnerText.REVIEW;

import emendo.question.Point.Status;
import emendo.text.Internal;
import java.util.List;

/** How many of the points an answer has. An unsure point counts in the total alone. */
@Internal
public record Score(int covered, int unsure, int total) {
  static Score of(List<PointResult> points) {
    return new Score(count(points, Status.COVERED), count(points, Status.UNSURE), points.size());
  }

  private static int count(List<PointResult> points, Status status) {
    return (int) points.stream().filter(point -> point.status() == status).count();
  }

  public boolean isFull() {
    return covered == total;
  }

  /** "2 of 3 points", and how many more may be right. */
  public String text() {
    String points = REVIEW.of("score", covered, total);
    return unsure == 0 ? points : REVIEW.of("score.unsure", points, unsure);
  }

  /** A sentence for the student on the points that are unsure, or nothing. */
  public String doubt() {
    return unsure == 0 ? "" : REVIEW.of("doubt", unsure);
  }
}
