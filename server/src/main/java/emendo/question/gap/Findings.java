package emendo.question.gap;

import emendo.question.syntax.Nominal;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;

/** Collects the facts of one clause. */
final class Findings {
  private final List<Fact> facts;
  private final double depth;

  /** {@code depth} is what every fact costs for standing in a lesser clause. */
  Findings(List<Fact> facts, double depth) {
    this.facts = facts;
    this.depth = depth;
  }

  Findings deeper(double more) {
    return new Findings(facts, depth + more);
  }

  void add(Fact.Topic topic, Span span, List<Token> keys, List<String> drafts) {
    facts.add(
        new Fact(topic, span, Words.content(keys), List.copyOf(drafts), "", topic.cost() + depth));
  }

  void addAction(Span span, Token verb, String draft, String claim) {
    facts.add(
        new Fact(
            Fact.Topic.ACTION,
            span,
            Words.content(List.of(verb)),
            List.of(draft),
            claim,
            Fact.Topic.ACTION.cost() + depth));
  }

  void add(Fact.Topic topic, Span span, List<Token> keys, String draft) {
    add(topic, span, keys, List.of(draft));
  }

  /** The words that say which thing a phrase names, its description aside. */
  static List<Token> heads(Nominal nominal) {
    List<Token> heads = new ArrayList<>(List.of(nominal.core().head()));
    heads.addAll(nominal.label());
    List<Token> base = nominal.base();
    for (int i = 1; i < base.size(); i++) {
      if (Words.hasTag(base.get(i), "CC") && Words.isNoun(base.get(i - 1))) {
        heads.add(base.get(i - 1));
      }
    }
    return heads;
  }
}
