package emendo.question.syntax;

import emendo.text.Span;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One verb with what belongs to it, or a noun phrase that stands alone.
 *
 * @param opener the conjunction that ties it to its parent, such as "because"; or empty
 * @param subject none in an order: "Put acid on the rock"
 * @param description the phrases between the subject and the verb: "in a blue hat"
 * @param complements what follows the verb, and then what was put before the subject
 * @param span its own words and those of its dependents that follow, without the opener
 * @deprecated with {@link Syntax}.
 */
@Deprecated
public record Clause(
    Role role,
    String opener,
    @Nullable Nominal subject,
    List<Chunk> description,
    @Nullable Verb verb,
    List<Chunk> complements,
    List<Clause> dependents,
    Span span) {

  /** What a clause does in its sentence. */
  public enum Role {
    MAIN,
    /** Tells a reason, condition, purpose or time. */
    ADVERBIAL,
    /** Is what is said, known or meant. */
    CONTENT,
    /** Describes a noun, which is its subject. */
    RELATIVE,
    /** Has a gap or a shape that no question can safely be built from. */
    OPAQUE
  }

  /** The first dependent whose opener matches a regular expression. */
  public Optional<Clause> dependent(String openers) {
    return dependents.stream().filter(clause -> clause.opener.matches(openers)).findFirst();
  }

  public boolean isExistential() {
    return subject != null && subject.head().tag().equals("EX");
  }
}
