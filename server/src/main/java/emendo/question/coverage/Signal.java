package emendo.question.coverage;

/** The measures of how an answer stands to one sentence of the reference. */
public enum Signal {
  /** Always one. */
  BIAS,
  /** The share of the sentence's words that the answer has, or has a synonym for. */
  WORDS_SAID,
  /** The share of the sentence's pairs of neighbouring words that the answer has. */
  PAIRS_SAID,
  /** For an answer with a pronoun, the share of the words beyond the prompt's that it has. */
  SAID_OF_A_PRONOUN,
  /** The share of the answer's words beyond the prompt's that the reference has. */
  WORDS_TO_THE_POINT,
  /** The answer's length as a share of the sentence's, up to one. */
  LENGTH,

  /** The log-odds that the prompt and the answer entail the sentence. */
  ENTAILS,
  /** The log-odds that the answer contradicts the sentence. */
  CONTRADICTS,
  /** The log-odds that the reference contradicts the answer. */
  CONTRADICTED,
  /** One if a word of the answer is the opposite of, or denies, one of the sentence. */
  CLASHES
}
