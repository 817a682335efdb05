package emendo.question.ask;

import emendo.question.coverage.Submission;
import emendo.question.gap.Gap;
import emendo.question.model.Writer;
import emendo.question.words.JoinedText;
import emendo.question.words.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The one question that a rule words better than the writer. Where the reference joins two points
 * with "and" and the student has just one, "What did she find?" becomes "What else did she find?".
 */
final class ElseRule {
  private static final Pattern SET_QUESTION =
      Pattern.compile(
          "(What|Who|Where|Why|How) ((?:did|does|do|will|would|must|can|should|happened|happens) .*\\?)");
  private static final Pattern JOINT = Pattern.compile("(?i)[,;]?\\s*and|[,;]|");

  /** As likely as the writer's better beams. */
  private static final double FLUENCY = -0.3;

  private ElseRule() {}

  static Optional<Writer.Draft> draft(Gap gap, Submission submission) {
    List<Sentence> prompt = submission.prompt();
    if (prompt.isEmpty() || gap.isConflict() || !followsCovered(gap)) {
      return Optional.empty();
    }
    Matcher set = SET_QUESTION.matcher(prompt.get(prompt.size() - 1).text());
    return set.matches() && !set.group(2).matches(".*\\b(and|else|two|three)\\b.*")
        ? Optional.of(new Writer.Draft(set.group(1) + " else " + set.group(2), FLUENCY))
        : Optional.empty();
  }

  private static boolean followsCovered(Gap gap) {
    JoinedText reference = gap.verdict().window().reference();
    return gap.covered().stream()
        .map(
            point ->
                point.compareTo(gap.span()) < 0 ? point.gapTo(gap.span()) : gap.span().gapTo(point))
        .map(between -> reference.toLocal(between).of(reference.text()).strip())
        .anyMatch(between -> JOINT.matcher(between).matches());
  }
}
