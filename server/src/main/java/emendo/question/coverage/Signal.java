package emendo.question.coverage;

/**
 * How an answer stands to a point. Only the bias and the judge's two are measured; the rest are
 * zero.
 */
public enum Signal {
  /** Always one. */
  BIAS,
  /** The share of the sentence's words that the answer has, or has a synonym for. */
  WORDS_SAID,
  /** The same for the words that the prompt does not give. */
  NEW_WORDS_SAID,
  /** The share of the sentence's pairs of neighbouring words that the answer has. */
  PAIRS_SAID,
  /** The share of new words again if the answer has a pronoun, which spares it the others. */
  SAID_OF_A_PRONOUN,

  /** The answer's length as a share of the sentence's, up to one. */
  LENGTH,

  /** The log-odds that the prompt and the answer entail the sentence. */
  ENTAILS,
  /** The log-odds that the answer contradicts the sentence. */
  CONTRADICTS,
  /** The log-odds that the reference contradicts the answer, times how alike the two are. */
  CONTRADICTED,
  /** How alike the two are in meaning, beyond what the prompt says. */
  RESEMBLES,
  /** One if the answer is like neither the sentence nor the prompt. */
  OFF_TOPIC,

  /** One if a word of the answer is the opposite of, or denies, one of the sentence. */
  CLASHES,
  /** The judge's log-odds that the answer lacks a word of the point, for the likeliest word. */
  JUDGED_LACKING,
  /** The same for contradicting one. */
  JUDGED_CONTRADICTED
}
