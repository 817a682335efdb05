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
 */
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

  static Chunk of(Kind kind, List<Token> tokens) {
    boolean opens =
        kind == Kind.PREPOSITION || kind == Kind.SUBORDINATOR || kind == Kind.CONJUNCTION;
    return new Chunk(kind, tokens, opens ? Words.lower(tokens.get(0)) : "", null);
  }

  static Chunk of(Nominal nominal) {
    return new Chunk(Kind.NOUN, nominal.tokens(), "", nominal);
  }

  public boolean is(Kind... kinds) {
    return List.of(kinds).contains(kind);
  }

  public Span span() {
    return Words.span(tokens);
  }

  boolean isFiniteVerb() {
    return kind == Kind.VERB && new Verb(List.of(), tokens).isFinite();
  }
}
