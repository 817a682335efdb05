package emendo.question.syntax;

import emendo.question.words.Nouns;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A noun phrase.
 *
 * @param tokens all of it: "a tall glass of milk and a bun"
 * @param base its first noun with what stands before it: "a tall glass"
 * @param of what follows "of": "milk"
 * @param next what follows "and", "or" or a comma: "a bun"
 * @deprecated with {@link Syntax}.
 */
@Deprecated
public record Nominal(
    List<Token> tokens, List<Token> base, @Nullable Nominal of, @Nullable Nominal next) {
  static Nominal simple(List<Token> tokens) {
    return new Nominal(tokens, tokens, null, null);
  }

  Nominal withOf(Token word, Nominal other) {
    return new Nominal(concat(tokens, List.of(word), other.tokens), base, other, null);
  }

  public Span span() {
    return Words.span(tokens);
  }

  public Token head() {
    return base.get(headIndex());
  }

  /** What it is really about: the people in "a group of people". */
  public Nominal core() {
    return of != null && (Nouns.isCollective(head()) || Words.hasTag(head(), "CD", "DT"))
        ? of
        : this;
  }

  /** The words between the determiner and the head. */
  public List<Token> modifiers() {
    return base.subList(determiner().size(), headIndex());
  }

  /** An article, a number or an owner: "the", "two", "the man's". */
  public List<Token> determiner() {
    int end = 0;
    for (int i = 0; i < headIndex(); i++) {
      Token token = base.get(i);
      if (Words.hasTag(token, "POS")
          || (i == end
              && (Words.hasTag(token, "DT", "PDT", "PRP$", "CD")
                  || token.lemma().matches("several|many|few")))) {
        end = i + 1;
      }
    }
    return base.subList(0, end);
  }

  /** What follows the head: "1 and 2" in "terminals 1 and 2". */
  public List<Token> label() {
    return base.subList(headIndex() + 1, base.size());
  }

  /** Whether it names several things side by side. */
  public boolean isList() {
    for (int i = 1; i < base.size(); i++) {
      Token before = base.get(i - 1);
      if (Words.hasTag(base.get(i), "CC")
          && (Words.isNoun(before) || Words.isLabel(before))
          && !Nouns.isColour(before)) {
        return true;
      }
    }
    return next != null;
  }

  public boolean isPlural() {
    return isList()
        || Words.hasTag(head(), "NNS", "NNPS")
        || Words.lower(head()).matches("they|we|you|these|those|both|people");
  }

  public boolean isPronoun() {
    return Words.hasTag(head(), "PRP", "EX", "DT", "WDT");
  }

  public boolean isPerson() {
    return Nouns.isPerson(core().head());
  }

  public boolean isAnimate() {
    return Nouns.isAnimate(core().head());
  }

  /** This phrase without those that are listed after it. */
  public Nominal alone() {
    return next == null
        ? this
        : of == null ? simple(base) : simple(base).withOf(tokens.get(base.size()), of);
  }

  /** This phrase and each one that is listed with it. */
  public Stream<Nominal> conjuncts() {
    return next == null ? Stream.of(this) : Stream.concat(Stream.of(this), next.conjuncts());
  }

  private int headIndex() {
    for (int i = base.size() - 1; i >= 0; i--) {
      if (Words.isNoun(base.get(i)) && !Words.isLabel(base.get(i))) {
        return i;
      }
    }
    return base.size() - 1;
  }

  private static List<Token> concat(List<Token> first, List<Token> second, List<Token> third) {
    List<Token> all = new ArrayList<>(first);
    all.addAll(second);
    all.addAll(third);
    return List.copyOf(all);
  }
}
