package emendo.question.words;

import emendo.text.Internal;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;

/**
 * A sentence, or a piece of a long one, that is short enough for the parser and every model.
 *
 * @param text as it was written
 * @param tokens its words, with spans in the whole text; at least one
 */
public record Sentence(Span span, String text, List<Token> tokens, Vocabulary vocabulary) {
  public Sentence(Span span, String text, List<Token> tokens) {
    this(span, text, tokens, new Vocabulary(tokens));
  }

  public List<Token> content() {
    return Words.content(tokens);
  }

  /** The tokens that lie in a span of the whole text. */
  public List<Token> within(Span part) {
    return tokens.stream().filter(token -> part.overlaps(token.span())).toList();
  }

  /** A span of the whole text as a span of {@link #text}. */
  public Span local(Span part) {
    return part.shift(-span.start());
  }

  /** A text in which each of these sentences has its span. */
  @Internal
  public static String inPlace(List<Sentence> sentences) {
    StringBuilder text = new StringBuilder();
    for (Sentence sentence : sentences) {
      text.append("\n".repeat(Math.max(0, sentence.span.start() - text.length())))
          .append(sentence.text);
    }
    return text.toString();
  }

  public static List<Token> tokensOf(List<Sentence> sentences) {
    return sentences.stream().flatMap(sentence -> sentence.tokens.stream()).toList();
  }
}
