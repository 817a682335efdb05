package emendo.text;

/**
 * A word or punctuation mark before it is tagged.
 *
 * @param text its text, with straight quotes and composed accents
 */
public record Word(Span span, String text) {}
