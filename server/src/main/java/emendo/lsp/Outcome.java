package emendo.lsp;

import emendo.review.Findings;
import emendo.review.Submission;
import emendo.workspace.Document;

/** What came of reviewing a pair. */
sealed interface Outcome {
  /**
   * Findings, and the texts that they refer to.
   *
   * @param forTutor the same with nothing hidden or out of focus, to show in the revision
   */
  record Reviewed(
      Link link,
      Document subject,
      Document partner,
      Submission submission,
      Findings findings,
      Findings forTutor)
      implements Outcome {

    boolean hidesPartner(User user) {
      return link.hidesPartner(submission.settings(), user);
    }
  }

  /** Why there are no findings. */
  record Held(Status.State state, String summary, String message) implements Outcome {
    static Held failure(String message) {
      return new Held(Status.State.FAILED, "Emendo could not check this", message);
    }
  }
}
