package emendo.question;

import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;

/**
 * How an answer stands to its reference.
 *
 * @param coverage the expected share of the points that the answer covers, from 0 to 1
 * @param questions best first
 * @param parts stretches of the reference, in text order and not overlapping
 * @param points in text order, without those that the tutor made optional
 */
public record Assessment(
    double coverage,
    List<Question> questions,
    List<Part> parts,
    List<String> notices,
    @Internal List<Point> points) {

  @Internal
  public Assessment {}

  /** With each part as a point. */
  public Assessment(
      double coverage, List<Question> questions, List<Part> parts, List<String> notices) {
    this(coverage, questions, parts, notices, parts.stream().map(Assessment::pointOf).toList());
  }

  private static Point pointOf(Part part) {
    return Point.certain(part.span, Point.Status.valueOf(part.state.name()));
  }

  /** One stretch of the reference. */
  public record Part(Span span, State state) {}

  /** What the answer does with a part of the reference. */
  public enum State {
    COVERED,
    MISSING,
    CONTRADICTED
  }

  /** A reference that is all in one state, with nothing to ask. */
  public static Assessment uniform(String reference, State state) {
    return new Assessment(
        state == State.COVERED ? 1 : 0,
        List.of(),
        List.of(new Part(new Span(0, reference.length()), state)),
        List.of());
  }
}
