package emendo.question.model;

import emendo.text.Cancellation;

/** Tells whether one text follows from another. */
public interface Entailer {
  /** Two probabilities; what they leave of one is "neither". */
  record Verdict(double entailment, double contradiction) {
    /** For texts that the model cannot take in. */
    public static final Verdict UNREAD = new Verdict(0, 0);
  }

  Verdict judge(String premise, String hypothesis, Cancellation cancellation);
}
