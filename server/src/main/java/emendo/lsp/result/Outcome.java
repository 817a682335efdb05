package emendo.lsp.result;

import static emendo.text.LearnerText.EDITOR;

import emendo.lsp.protocol.Status;
import emendo.lsp.protocol.User;
import emendo.review.AnswerFindings;
import emendo.review.RevisionFindings;
import emendo.review.Submission;
import emendo.text.Internal;
import emendo.workspace.Document;
import java.util.List;

/** What came of reviewing a pair. */
@Internal
public sealed interface Outcome {
  /** The outcomes of one kind. */
  static <T extends Outcome> List<T> among(List<? extends Outcome> outcomes, Class<T> kind) {
    return outcomes.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Findings, and the texts that they refer to. */
  sealed interface Reviewed extends Outcome {
    Link link();

    Document subject();

    Document partner();

    Submission submission();

    default boolean hidesPartner(User user) {
      return link().hidesPartner(submission().settings(), user);
    }
  }

  /**
   * The review of a draft.
   *
   * @param forTutor the findings with nothing hidden or out of focus, to show in the revision
   */
  record OfDraft(
      Link link,
      Document subject,
      Document partner,
      Submission submission,
      RevisionFindings findings,
      RevisionFindings forTutor)
      implements Reviewed {}

  /** The review of an answer, or the preview of a reference. */
  record OfAnswer(
      Link link,
      Document subject,
      Document partner,
      Submission.Answer submission,
      AnswerFindings findings)
      implements Reviewed {}

  /** Why there are no findings. */
  record Held(Status.State state, String summary, String message) implements Outcome {
    public static Held failure(String message) {
      return new Held(Status.State.FAILED, EDITOR.of("state.failed"), message);
    }
  }
}
