package emendo.question.ask;

import emendo.question.coverage.Standing;
import emendo.question.coverage.Submission;
import emendo.question.gap.GapPicker;
import emendo.question.gap.ReferenceGap;
import emendo.question.model.Toolkit;
import emendo.question.verdict.Verdicts;
import emendo.question.words.JoinedText;
import emendo.question.words.Sentence;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.List;

/**
 * The paper's three steps, one at a time.
 *
 * @deprecated {@code emendo eval questions steps} measures what each adds.
 */
@Deprecated
public final class PaperSteps {
  /** A question that the reference answers. */
  public static final class Answerable {
    private final Candidate candidate;

    private Answerable(Candidate candidate) {
      this.candidate = candidate;
    }

    public String text() {
      return candidate.text();
    }

    public String expected() {
      JoinedText reference = candidate.gap().verdict().window().reference();
      return reference.toLocal(candidate.gap().span()).of(reference.text());
    }

    public boolean isGenerated() {
      return true;
    }
  }

  private final Submission submission;
  private final Toolkit models;

  public PaperSteps(Submission submission, Toolkit models) {
    this.submission = submission;
    this.models = models;
  }

  /** Step 1, for the gaps of one sentence. */
  public List<Answerable> answerable(Standing standing) {
    List<Span> point = List.of(standing.sentence().span());
    List<ReferenceGap> gaps =
        new GapPicker(Sentence.inPlace(submission.reference()), submission)
            .gaps(Verdicts.on(point, submission, models, Cancellation.NEVER));
    return new Steps(submission, models, Cancellation.NEVER)
        .write(gaps).stream().flatMap(each -> wrap(Steps.answerable(each)).stream()).toList();
  }

  /** Step 2. */
  public List<Answerable> unanswered(List<Answerable> questions) {
    return wrap(Steps.unanswered(unwrap(questions)));
  }

  /** Step 3. */
  public static List<Answerable> ranked(List<Answerable> questions) {
    return wrap(Steps.ranked(unwrap(questions)));
  }

  private static List<Answerable> wrap(List<Candidate> candidates) {
    return candidates.stream().map(Answerable::new).toList();
  }

  private static List<Candidate> unwrap(List<Answerable> questions) {
    return questions.stream().map(question -> question.candidate).toList();
  }
}
