package emendo.question.ask;

import emendo.question.coverage.Submission;
import emendo.question.gap.ReferenceGap;
import emendo.question.model.Situation;
import emendo.question.model.Toolkit;
import emendo.question.model.Writer;
import emendo.question.words.JoinedText;
import emendo.text.Cancellation;
import emendo.text.Internal;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The paper's three steps, from a gap to its best question. */
@Internal
public final class Steps {
  /** With lower scores than these, a question is worse than a fallback. */
  private static final double ANSWERABLE = 0.5;

  private static final double UNANSWERED = -1;
  private static final Pattern QUESTION =
      Pattern.compile("(?is).*\\b(what|which|who|whom|whose|where|when|why|how)\\b.*\\?");

  private final String prompt;
  private final Writer writer;
  private final Checker checker;
  private final Cancellation cancellation;

  public Steps(Submission submission, Toolkit models, Cancellation cancellation) {
    this.cancellation = cancellation;
    prompt = new JoinedText(submission.prompt()).text();
    writer = models.writer();
    checker = new Checker(submission, models, cancellation);
  }

  /** For each gap, its questions that pass the checks, best first. */
  List<List<Candidate>> run(List<ReferenceGap> gaps) {
    return write(gaps, false).stream().map(each -> ranked(unanswered(answerable(each)))).toList();
  }

  /** For each gap, the writer's beams that have the form of a question. */
  public List<List<Candidate>> write(List<ReferenceGap> gaps) {
    return write(gaps, true);
  }

  private List<List<Candidate>> write(List<ReferenceGap> gaps, boolean thorough) {
    List<Situation> situations = gaps.stream().map(gap -> gap.situation(prompt)).toList();
    List<List<Writer.Draft>> beams = writer.write(situations, cancellation);
    return IntStream.range(0, gaps.size())
        .mapToObj(
            i ->
                beams.get(i).stream()
                    .filter(draft -> QUESTION.matcher(draft.text()).matches())
                    .map(draft -> checker.check(gaps.get(i), situations.get(i), draft, thorough))
                    .toList())
        .toList();
  }

  /** Step 1: the reference answers the question with the gap, and denies nothing in it. */
  public static List<Candidate> answerable(List<Candidate> candidates) {
    return candidates.stream()
        .filter(each -> !each.misleads() && each.score(Trait.Step.ANSWERABLE) > ANSWERABLE)
        .toList();
  }

  /** Step 2: neither the student's text nor the question itself holds the answer. */
  public static List<Candidate> unanswered(List<Candidate> candidates) {
    return candidates.stream()
        .filter(each -> !each.givesAway() && each.score(Trait.Step.UNANSWERED) > UNANSWERED)
        .toList();
  }

  /** Step 3: the less a question tells, the better, unless it passed the checks far less well. */
  public static List<Candidate> ranked(List<Candidate> candidates) {
    return candidates.stream()
        .sorted(Comparator.comparingDouble(Candidate::merit).reversed())
        .toList();
  }
}
