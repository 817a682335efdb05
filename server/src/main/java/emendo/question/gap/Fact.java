package emendo.question.gap;

import emendo.text.Span;
import emendo.text.Token;
import java.util.List;

/**
 * A span of the reference that can be asked for.
 *
 * @param keys the words that a student must give to have said it
 * @deprecated {@link emendo.question.Question#expectedSpan} is what is asked for.
 */
@Deprecated
public record Fact(
    Topic topic, Span span, List<Token> keys, List<String> drafts, String claim, double cost) {

  /** What a fact tells. */
  public enum Topic {
    REASON,
    OUTCOME,
    THING,
    ACTION,
    PLACE,
    CLOTHING,
    CONDITION,
    PERSON,
    TIME,
    COUNT,
    COLOUR,
    QUALITY,
    MANNER,
    STATEMENT,
    DETAIL
  }
}
