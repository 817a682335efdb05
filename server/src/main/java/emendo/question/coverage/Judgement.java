package emendo.question.coverage;

import emendo.question.model.Entailer;
import emendo.question.model.Entailer.Verdict;
import emendo.question.model.Toolkit;
import emendo.question.words.JoinedText;
import emendo.text.Cancellation;

/**
 * What the untrained models make of one sentence of the reference and the evidence for it.
 *
 * @param forward whether the evidence entails the sentence
 * @param prompted whether it does so as a reply to the prompt
 * @param backward whether the sentence entails the evidence
 * @deprecated the trained judge has taken their place.
 */
@Deprecated
public record Judgement(Verdict forward, Verdict prompted, Verdict backward, Likeness likeness) {
  static Judgement of(
      String claim,
      String answer,
      Submission submission,
      Toolkit models,
      Cancellation cancellation) {
    String prompt = new JoinedText(submission.prompt()).text();
    Entailer entailer = models.entailer();
    return new Judgement(
        entailer.judge(answer, claim, cancellation),
        entailer.judge((prompt + " " + answer).strip(), claim, cancellation),
        entailer.judge(claim, answer, cancellation),
        Likeness.measure(answer, claim, prompt, models.encoder(), cancellation));
  }

  /** Whether a text was too long in tokens for the entailer. */
  public boolean isUnread() {
    return forward.equals(Verdict.UNREAD) || backward.equals(Verdict.UNREAD);
  }

  /** The probability that the answer, alone or as a reply to the prompt, entails the sentence. */
  public double entailment() {
    return Math.max(forward.entailment(), prompted.entailment());
  }
}
