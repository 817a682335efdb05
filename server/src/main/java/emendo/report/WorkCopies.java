package emendo.report;

import emendo.review.Mark;
import emendo.review.RevisionFindings;
import emendo.text.Internal;
import emendo.workspace.Project.Identity;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One piece of work, which after handing back is in a class twice.
 *
 * @param marked the tutor's own copy, in which nothing is sealed, where there is one
 * @param latest the copy that the student has worked on, or else the same again
 */
@Internal
public record WorkCopies(ReviewedPair marked, ReviewedPair latest) {

  /** In the order of the pairs. */
  public static List<WorkCopies> among(List<ReviewedPair> pairs) {
    Map<Identity, String> own = new HashMap<>();
    for (ReviewedPair pair : pairs) {
      if (pair.findings() instanceof RevisionFindings essay && !pair.partner().isSealed()) {
        own.putIfAbsent(pair.identity(), essay.marked());
      }
    }
    Map<Object, WorkCopies> distinct = new LinkedHashMap<>();
    for (ReviewedPair pair : pairs) {
      Object key = pair;
      if (pair.findings() instanceof RevisionFindings essay) {
        key =
            List.of(
                pair.identity(),
                pair.partner().isSealed()
                    ? own.getOrDefault(pair.identity(), essay.marked())
                    : essay.marked());
      }
      distinct.merge(key, new WorkCopies(pair, pair), (first, next) -> first.with(next.latest));
    }
    return List.copyOf(distinct.values());
  }

  /** What the student has done about one of the tutor's marks. */
  public Mark.Status statusOf(Mark mark) {
    return latest.subject().path().equals(marked.subject().path())
            || !(latest.findings() instanceof RevisionFindings essay)
        ? mark.status()
        : essay.marks().stream()
            .filter(other -> other.kind() != Mark.Kind.NEW && other.origin().equals(mark.origin()))
            .map(Mark::status)
            .findFirst()
            .orElse(mark.status());
  }

  private WorkCopies with(ReviewedPair other) {
    ReviewedPair tutors = marked.partner().isSealed() ? other : marked;
    return new WorkCopies(tutors, isWorkedOn(other) ? other : isWorkedOn(latest) ? latest : tutors);
  }

  private static boolean isWorkedOn(ReviewedPair pair) {
    return pair.findings() instanceof RevisionFindings essay
        && pair.partner().isSealed()
        && !essay.marked().equals(pair.subject().prose().text());
  }
}
