package emendo.review;

import emendo.text.Cancellation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The review of one pair as its texts change. It remembers what is on show. */
public final class Review {
  private final Reviewer reviewer;
  private final Map<String, AnswerReview.Remembered> assessed = new HashMap<>();

  Review(Reviewer reviewer) {
    this.reviewer = reviewer;
  }

  /** Reviews the texts as they are now. {@code early} hears findings before they are complete. */
  public synchronized Findings run(
      Submission submission, Cancellation cancellation, Consumer<Findings> early) {
    Settings.Corrections settings = submission.settings().corrections();
    if (submission instanceof Submission.Revision pair) {
      Marking marking = reviewer.mark(pair, cancellation);
      return new Disclosure(marking, pair.notes(), settings.reveal())
          .disclose(marking.marks(), settings.focus(), pair.draft(), pair.revision());
    }
    if (submission instanceof Submission.HandedBack work) {
      Limits.checkSize("The draft", work.draft().source());
      Marking marking = work.marking();
      SelfCorrection correction = new SelfCorrection(marking, work.draft().text(), cancellation);
      Optional<String> notice = correction.notice();
      List<Mark> marks = notice.isPresent() ? List.of() : correction.carry(work.notes());
      Reveal stricter =
          settings.reveal().shows(marking.reveal()) ? marking.reveal() : settings.reveal();
      return new Disclosure(notice.map(marking::unusable).orElse(marking), work.notes(), stricter)
          .disclose(marks, settings.focus(), work.draft(), null);
    }
    if (submission instanceof Submission.Unmarked draft) {
      return reviewer.proofreader().review(draft, cancellation);
    }
    return new AnswerReview((Submission.Answer) submission)
        .run(reviewer.questioner(submission.settings().models()), assessed, cancellation, early);
  }
}
