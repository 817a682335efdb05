package emendo.inference;

/** Two texts that a model reads together: question and passage, or premise and hypothesis. */
public record TextPair(String first, String second) {}
