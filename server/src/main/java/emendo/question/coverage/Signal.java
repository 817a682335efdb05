package emendo.question.coverage;

/** The measures of how an answer stands to one sentence of the reference. */
public enum Signal {
  /** Always one. */
  BIAS,
  /** The share of the sentence's words that the answer has, or has a synonym for. */
  WORDS_SAID,
  /** The share of the sentence's words beyond the prompt's that the answer has. */
  NEW_WORDS_SAID,
  /** The share of the answer's words beyond the prompt's that the reference has. */
  WORDS_TO_THE_POINT,
  /** The logarithm of the number of the sentence's words. */
  LENGTH,
  /** The cosine of the two texts' embeddings. */
  LIKENESS,
  /** The log-odds that the answer entails the sentence. */
  ENTAILS,
  /** The log-odds that the answer contradicts the sentence. */
  CONTRADICTS,
  /** The log-odds that the reference contradicts the answer. */
  CONTRADICTED,
  /** One if a word of the answer is the opposite of, or denies, one of the sentence. */
  CLASHES
}
