package emendo.text;

/**
 * A word or punctuation mark with its analysis.
 *
 * @param word its text, with straight quotes and composed accents
 * @param tag its Penn Treebank part of speech
 * @param lemma its dictionary form, in lower case
 */
public record Token(Span span, String word, String tag, String lemma) {}
