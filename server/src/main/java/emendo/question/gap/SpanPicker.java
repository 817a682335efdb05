package emendo.question.gap;

import emendo.question.gap.Fact.Topic;
import emendo.question.syntax.Clause;
import emendo.question.syntax.Nominal;
import emendo.question.syntax.Syntax;
import emendo.question.syntax.Verb;
import emendo.question.words.CommonGround;
import emendo.question.words.Words;
import emendo.text.Phrase;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Picks the spans of a sentence that questions may ask for: as in the paper, its constituents but
 * for the whole and for function words. Those with a plain role in a clause come with questions.
 */
public final class SpanPicker {
  private static final int LONGEST_DETAIL = 10;

  private final List<Token> sentence;
  private final CommonGround ground;
  private final Setting setting;
  private final List<Fact> facts = new ArrayList<>();

  private SpanPicker(Syntax syntax, CommonGround ground, Optional<Nominal> earlier) {
    this.ground = ground;
    sentence = syntax.tree().tokens();
    setting = Setting.of(syntax.clauses(), ground.hasPrompt(), earlier);
  }

  /** {@code earlier} is the subject that a pronoun at the start of the sentence may stand for. */
  public static List<Fact> pick(Syntax syntax, CommonGround ground, Optional<Nominal> earlier) {
    SpanPicker picker = new SpanPicker(syntax, ground, earlier);
    Optional<Fact> proportion = Proportion.find(picker.sentence);
    if (proportion.isPresent()) {
      return List.of(proportion.get());
    }
    for (int i = 0; i < syntax.clauses().size(); i++) {
      picker.clause(syntax.clauses().get(i), new Findings(picker.facts, i == 0 ? 0 : 0.1));
    }
    syntax
        .tree()
        .descendants()
        .filter(phrase -> phrase.is("NP", "VP", "PP", "ADJP", "ADVP", "SBAR"))
        .forEach(picker::detail);
    return picker.facts.stream().filter(fact -> !fact.keys().isEmpty()).toList();
  }

  private void clause(Clause clause, Findings findings) {
    Verb verb = clause.verb();
    Nominal subject = clause.subject();
    boolean order =
        verb != null && clause.role() == Clause.Role.MAIN && Words.hasTag(verb.first(), "VB");
    if (clause.role() != Clause.Role.OPAQUE && (subject == null ? order : canBeNamed(subject))) {
      Phrasing phrasing = new Phrasing(clause, sentence, ground, setting);
      if (verb != null) {
        new PredicateFacts(phrasing, verb, findings).find();
      }
      new ComplementFacts(phrasing, findings).find();
      if (subject != null && clause.role() != Clause.Role.RELATIVE) {
        NounFacts.find(subject, null, phrasing, findings);
      }
    } else if (clause.role() == Clause.Role.MAIN && verb != null) {
      new PredicateFacts(new Phrasing(clause, sentence, ground, setting), verb, findings)
          .findResult();
    }
    clause
        .dependents()
        .forEach(dependent -> clause(dependent, findings.deeper(depth(clause, dependent))));
  }

  /** "What does it do?" means nothing to a student who cannot see the reference. */
  private boolean canBeNamed(Nominal subject) {
    Token head = subject.head();
    return setting.antecedent(subject).isPresent()
        || !Words.lower(head)
            .matches("it|they|this|that|these|those|which|some|each|one|others?|years?");
  }

  private double depth(Clause parent, Clause dependent) {
    if (dependent.role() == Clause.Role.RELATIVE) {
      return parent.verb() == null ? 0 : setting.scene() ? 0.2 : 1.1;
    }
    if (dependent.opener().matches("because|since")) {
      return 0.6;
    }
    boolean circumstance =
        dependent.opener().matches("if|when|unless|until|once")
            || (!setting.scene() && dependent.opener().matches("as|while|before|after"));
    return circumstance ? 1 : 0.3;
  }

  private void detail(Phrase phrase) {
    List<Token> keys = Words.content(phrase.tokens());
    boolean taken =
        facts.stream()
            .anyMatch(
                fact ->
                    fact.span().contains(phrase.span())
                        && keys.containsAll(fact.keys())
                        && fact.topic() != Topic.STATEMENT);
    if (!taken
        && phrase.tokens().size() <= LONGEST_DETAIL
        && keys.size() < Words.content(sentence).size()) {
      new Findings(facts, 0).add(Topic.DETAIL, phrase.span(), keys, List.of());
    }
  }
}
