package emendo.question.coverage;

import emendo.question.model.Entailer;
import emendo.question.model.Entailer.Verdict;
import emendo.question.model.Toolkit;
import emendo.question.words.Passage;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Token;
import java.util.List;

/**
 * What the models make of one sentence of the reference and the evidence for it in the answer.
 *
 * @param forward whether the evidence entails the sentence
 * @param prompted whether it does so as a reply to the prompt
 * @param backward whether the reference entails the evidence
 */
public record Judgement(Verdict forward, Verdict prompted, Verdict backward, Likeness likeness) {
  private static final Verdict NO = new Verdict(0.001, 0.001);
  private static final Verdict YES = new Verdict(0.99, 0.001);
  private static final Judgement UNSAID = new Judgement(NO, NO, NO, Likeness.NONE);
  private static final Judgement REPEATED = new Judgement(YES, YES, YES, new Likeness(1, 0, 1));

  /** In a longer reference, a sentence whose words the answer mostly lacks needs no model. */
  private static final int FEW_SENTENCES = 12;

  static Judgement of(
      Sentence sentence,
      Passage evidence,
      Submission submission,
      Toolkit models,
      Cancellation cancellation) {
    List<Token> required = submission.required(sentence);
    if (evidence.repeats(sentence)) {
      return REPEATED;
    }
    List<Token> words = Words.content(required);
    boolean mostlyLacking =
        3 * words.stream().filter(evidence.vocabulary()::expresses).count() < words.size();
    if (evidence.isEmpty() || (submission.reference().size() > FEW_SENTENCES && mostlyLacking)) {
      return UNSAID;
    }
    String claim = Words.join(required);
    String answer = evidence.text();
    String asked = submission.lastOfPrompt();
    Entailer entailer = models.entailer();
    Verdict forward = entailer.judge(answer, claim, cancellation);
    return new Judgement(
        forward,
        asked.isEmpty() ? forward : entailer.judge(asked + " " + answer, claim, cancellation),
        entailer.judge(
            Passage.about(required, submission.reference()).text(), answer, cancellation),
        Likeness.measure(
            answer,
            claim,
            Passage.about(required, submission.prompt()).text(),
            models.encoder(),
            cancellation));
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
