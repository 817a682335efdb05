package emendo.question.gap;

import emendo.text.Span;
import emendo.text.Token;
import java.util.List;

/**
 * A span of the reference that can be asked for.
 *
 * @param keys the words that a student must give to have said it
 * @param drafts questions built from the parse, yet to be checked
 * @param claim an action as a short sentence of its own, or empty
 * @param cost how far it lies from the point of its sentence; the main point costs nothing
 */
public record Fact(
    Topic topic, Span span, List<Token> keys, List<String> drafts, String claim, double cost) {
  /** What a fact tells, and how readily a teacher asks for that. */
  public enum Topic {
    REASON(0),
    OUTCOME(0),
    THING(0.1),
    ACTION(0.2),
    PLACE(0.4),
    CLOTHING(0.5),
    CONDITION(0.8),
    PERSON(0.7),
    TIME(0.7),
    COUNT(0.8),
    COLOUR(0.8),
    QUALITY(1),
    MANNER(1),
    /**
     * All that is said of a subject. Its questions fit any predicate, and no reader can check them.
     */
    STATEMENT(1),
    /** Any other constituent. Only the generator has questions for it. */
    DETAIL(1.3);

    private final double cost;

    Topic(double cost) {
      this.cost = cost;
    }

    double cost() {
      return cost;
    }
  }
}
