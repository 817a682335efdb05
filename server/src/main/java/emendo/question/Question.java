package emendo.question;

import emendo.text.Span;

/**
 * A question about one gap in an answer.
 *
 * @param span the words of the answer that it concerns
 * @param expected the words of the reference that answer it
 * @param expectedSpan where those stand in the reference
 * @param hint help that stops short of the answer
 */
public record Question(
    Kind kind, String text, Span span, String expected, Span expectedSpan, String hint) {

  /** Whether the answer leaves the fact out or says something else. */
  public enum Kind {
    MISSING,
    CONFLICT
  }
}
