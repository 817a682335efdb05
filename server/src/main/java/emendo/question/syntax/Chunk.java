package emendo.question.syntax;

import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the smallest phrases of a sentence.
 *
 * @param opener its preposition or conjunction in lower case, or empty
 * @param nominal the noun phrase that it is or that its preposition governs
 * @deprecated with {@link Syntax}.
 */
@Deprecated
public record Chunk(Kind kind, List<Token> tokens, String opener, @Nullable Nominal nominal) {
  /** The categories of chunks. */
  public enum Kind {
    NOUN,
    VERB,
    INFINITIVE,
    PREPOSITION,
    ADJECTIVE,
    ADVERB,
    SUBORDINATOR,
    CONJUNCTION,
    PUNCTUATION
  }

  public boolean is(Kind... kinds) {
    return List.of(kinds).contains(kind);
  }

  public Span span() {
    return Words.span(tokens);
  }
}
