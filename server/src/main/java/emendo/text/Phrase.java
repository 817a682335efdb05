package emendo.text;

import java.util.List;
import java.util.stream.Stream;

/**
 * A constituent of a sentence.
 *
 * @param label its Penn Treebank category, or the tag of a single word
 * @param children none for a single word
 */
public record Phrase(String label, List<Phrase> children, List<Token> tokens) {
  public static Phrase word(Token token) {
    return new Phrase(token.tag(), List.of(), List.of(token));
  }

  public static Phrase of(String label, List<Phrase> children) {
    return new Phrase(
        label,
        List.copyOf(children),
        children.stream().flatMap(child -> child.tokens.stream()).toList());
  }

  public boolean is(String... labels) {
    return List.of(labels).contains(label);
  }

  public boolean isWord() {
    return children.isEmpty();
  }

  public Token first() {
    return tokens.get(0);
  }

  public Token last() {
    return tokens.get(tokens.size() - 1);
  }

  public Span span() {
    return first().span().union(last().span());
  }

  /** This phrase and every one inside it, outer ones first. */
  public Stream<Phrase> descendants() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Phrase::descendants));
  }
}
