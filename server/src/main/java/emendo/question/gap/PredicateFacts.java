package emendo.question.gap;

import static emendo.question.syntax.Chunk.Kind.ADJECTIVE;
import static emendo.question.syntax.Chunk.Kind.ADVERB;
import static emendo.question.syntax.Chunk.Kind.NOUN;
import static emendo.question.syntax.Chunk.Kind.PREPOSITION;

import emendo.question.gap.Fact.Topic;
import emendo.question.syntax.Chunk;
import emendo.question.syntax.Clause;
import emendo.question.syntax.Nominal;
import emendo.question.syntax.Verb;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;
import java.util.Optional;

/** Asks for a clause's subject, for its whole predicate, and for the clauses that depend on it. */
final class PredicateFacts {
  private static final int LONGEST_ANSWER = 10;

  private final Phrasing phrasing;
  private final Clause clause;
  private final Inversion inversion;
  private final Verb verb;
  private final Findings findings;

  PredicateFacts(Phrasing phrasing, Verb verb, Findings findings) {
    this.phrasing = phrasing;
    this.verb = verb;
    this.findings = findings;
    clause = phrasing.clause;
    inversion = phrasing.inversion;
  }

  void find() {
    if (clause.isExistential()) {
      existence();
      return;
    }
    Span predicate = predicate();
    subject();
    action(predicate);
    statement(predicate);
    clause.dependents().forEach(this::dependent);
  }

  /** The verb with as many of its complements as make a short answer. */
  private Span predicate() {
    List<Token> own = verb.tokens();
    int from = 0;
    while (!verb.isNegated()
        && !verb.isCopula()
        && from < own.size() - 1
        && !Words.isContent(own.get(from))
        && !own.get(from).equals(verb.main())) {
      from++;
    }
    Span span = Words.span(own.subList(from, own.size()));
    for (Chunk chunk : clause.complements()) {
      Span longer = span.union(chunk.span());
      boolean first = chunk.equals(clause.complements().get(0));
      if (phrasing.isFronted(chunk)
          || (!first
              && phrasing.words(longer).size()
                  > LONGEST_ANSWER - (phrasing.setting.scene() ? 3 : 0))) {
        break;
      }
      span = chunk.is(Chunk.Kind.CONJUNCTION) ? span : longer;
    }
    boolean needsClause = clause.complements().isEmpty() && clause.dependent("that|to").isPresent();
    return needsClause ? span.union(clause.dependent("that|to").orElseThrow().span()) : span;
  }

  private void subject() {
    Nominal subject = clause.subject();
    boolean complete =
        !clause.complements().isEmpty()
            || (!verb.isState() && clause.dependent("that|to").isEmpty());
    if (subject == null
        || subject.isPronoun()
        || !complete
        || classifies()
        || verb.isNegated()
        || (clause.role() == Clause.Role.RELATIVE && !subject.isAnimate())) {
      return;
    }
    String body =
        inversion.afterQuestionWord()
            + " "
            + phrasing.complementsWithout(Phrasing.NOTHING)
            + " "
            + phrasing.condition();
    String word = subject.isPerson() ? "Who" : "What";
    Optional<String> vaguer =
        phrasing
            .ground
            .studentsWord(subject.core().head())
            .filter(own -> !subject.isPerson() && phrasing.setting.scene());
    String draft =
        vaguer.isPresent() && !subject.isPlural()
            ? Wording.of("kind", vaguer.get(), body)
            : Wording.of("ask", word, body);
    List<Token> keys = subject.conjuncts().flatMap(part -> Findings.heads(part).stream()).toList();
    boolean meant =
        phrasing.ground.openingPronoun().isPresent() && phrasing.ground.isKnown(verb.tokens());
    findings
        .deeper((subject.isPerson() ? 0.5 : 0.7) + (meant ? 0.8 : 0))
        .add(subject.isPerson() ? Topic.PERSON : Topic.THING, subject.span(), keys, draft);
  }

  /** "What is an insulator?" would ask for a definition, not for the subject of "string is one". */
  private boolean classifies() {
    return verb.isCopula()
        && clause.complements().stream()
            .limit(1)
            .anyMatch(chunk -> chunk.is(NOUN) && !Words.lower(chunk.tokens().get(0)).equals("the"));
  }

  private void action(Span predicate) {
    Nominal subject = clause.subject();
    String condition = phrasing.condition();
    boolean animate = subject == null || subject.isAnimate();
    boolean changes = clause.complements().stream().anyMatch(PredicateFacts::isComparative);
    boolean transitive = !clause.complements().isEmpty() && clause.complements().get(0).is(NOUN);
    if (!condition.isEmpty()
        && (!transitive || verb.isCopula())
        && (!verb.isState() || changes || inversion.isModal() || !transitive)) {
      findings.add(
          Topic.OUTCOME,
          predicate,
          phrasing.words(predicate),
          Wording.of("event", inversion.happens(), inversion.subject(), condition));
      return;
    }
    boolean supposed = inversion.isModal() && inversion.rest().startsWith("have ");
    boolean disagrees =
        subject != null
            && Words.hasTag(verb.first(), "VB", "VBP")
            && !inversion.plural()
            && !clause.description().isEmpty()
            && clause.complements().isEmpty();
    if (verb.isState()
        || verb.isNegated()
        || supposed
        || disagrees
        || verb.main().lemma().matches("wear|dress")) {
      return;
    }
    String claim = inversion.statement() + " " + phrasing.complementsWithout(Phrasing.NOTHING);
    if (!verb.isPassive()
        && (animate
            || transitive
            || verb.isProgressive()
            || !(inversion.isModal() || inversion.past()))) {
      String doing =
          inversion.operator().matches("is|are|was|were")
              ? "doing"
              : inversion.operator().matches("ha(s|ve|d)") ? "done" : "do";
      findings.addAction(
          predicate,
          verb.main(),
          Wording.of("action", inversion.operator(), inversion.subject(), doing, condition),
          claim);
    } else if (!verb.isPassive()
        || (verb.isFinite() && (inversion.past() || inversion.isModal() || verb.isProgressive()))) {
      String happens =
          verb.isProgressive()
              ? (inversion.past() ? "was" : "is") + " happening"
              : inversion.happens();
      findings
          .deeper(0.2)
          .addAction(
              predicate,
              verb.main(),
              Wording.of("event", happens, inversion.subject(), condition),
              claim);
    }
  }

  private void statement(Span predicate) {
    Nominal subject = clause.subject();
    if (subject == null || clause.role() == Clause.Role.RELATIVE) {
      return;
    }
    List<Token> words = phrasing.words(predicate);
    boolean links = Words.lower(verb.main()).matches("connected|separated|linked|joined|attached");
    List<Chunk> complements = clause.complements();
    for (Chunk chunk : complements) {
      Nominal other = chunk.nominal();
      if (other == null || !predicate.contains(chunk.span())) {
        continue;
      }
      List<Token> keys =
          words.stream().filter(word -> !chunk.span().contains(word.span())).toList();
      if (chunk.opener().equals("than")
          || (chunk.opener().equals("as")
              && words.stream().anyMatch(word -> word.word().equals("same")))) {
        findings
            .deeper(-0.8)
            .add(
                Topic.STATEMENT,
                predicate,
                keys,
                Wording.of(
                    "comparison",
                    inversion.doSupport(),
                    inversion.subject(),
                    phrasing.mentions.of(other)));
      } else if (chunk.opener().matches("to|from")
          && links
          && verb.isPassive()
          && !inversion.isModal()) {
        findings.add(
            Topic.STATEMENT,
            predicate,
            keys,
            Wording.of(
                "relation", inversion.be(), inversion.subject(), phrasing.mentions.of(other)));
      }
    }
    if (links
        && subject.isPlural()
        && complements.stream().noneMatch(chunk -> chunk.opener().matches("to|from"))) {
      findings.add(
          Topic.STATEMENT,
          predicate,
          words,
          Wording.of("mutual-relation", inversion.be(), inversion.subject()));
    }
    if (verb.isCopula()
        && !complements.isEmpty()
        && isComparative(complements.get(0))
        && phrasing.condition().isEmpty()) {
      findings.add(
          Topic.STATEMENT,
          predicate,
          words,
          Wording.of("difference", inversion.be(), inversion.subject(), ""));
    }
    if (!subject.isPronoun() || subject.isPerson()) {
      String about = inversion.subject().replaceFirst("^he$", "him").replaceFirst("^she$", "her");
      findings
          .deeper(0.8)
          .add(Topic.STATEMENT, predicate, words, Wording.of("topic", about, phrasing.condition()));
    }
  }

  private void dependent(Clause dependent) {
    List<Token> words = phrasing.words(dependent.span());
    String opener = dependent.opener();
    boolean complete = !clause.complements().isEmpty() || !verb.isState();
    String body = inversion.text() + " " + phrasing.complementsWithout(Phrasing.NOTHING);
    if (dependent.role() == Clause.Role.CONTENT && clause.complements().isEmpty()) {
      findings.add(
          Topic.THING,
          dependent.span(),
          words,
          Wording.of("ask", "What", phrasing.without(Phrasing.NOTHING)));
    } else if (!complete || clause.dependent("that").isPresent()) {
      return;
    } else if (opener.matches("because|since|so that")
        || (opener.equals("so") && isPurpose(dependent))) {
      findings.add(Topic.REASON, dependent.span(), words, Wording.of("ask", "Why", body));
    } else if (opener.equals("to")
        && verb.main().lemma().equals("use")
        && clause.complements().stream().noneMatch(chunk -> chunk.opener().equals("for"))) {
      findings.add(Topic.REASON, dependent.span(), words, Wording.of("ask", "What", body + " for"));
    } else if (opener.equals("to")
        && !verb.isState()
        && clause.subject() != null
        && clause.subject().isAnimate()
        && clause.complements().stream().anyMatch(chunk -> chunk.is(PREPOSITION))) {
      findings
          .deeper(0.6)
          .add(Topic.REASON, dependent.span(), words, Wording.of("ask", "Why", body));
    } else if (opener.equals("by")) {
      findings
          .deeper(-0.6)
          .add(Topic.MANNER, dependent.span(), words, Wording.of("ask", "How", body));
    } else if (opener.matches("if|when|once|after|before")) {
      findings.add(
          Topic.CONDITION,
          phrasing.withOpenerSpan(dependent),
          words,
          Wording.of("ask", "When", body));
      Nominal subject = clause.subject();
      if (subject != null && dependent.subject() != null && opener.matches("if|when|once")) {
        Span outcome = subject.span().union(predicate());
        findings
            .deeper(0.2)
            .add(
                Topic.OUTCOME,
                outcome,
                phrasing.words(outcome),
                Wording.of("result", inversion.happens(), phrasing.withOpener(dependent)));
      }
    }
  }

  private void existence() {
    List<Chunk> complements =
        clause.complements().stream().filter(chunk -> !chunk.is(ADVERB)).toList();
    Nominal thing =
        complements.isEmpty() || !complements.get(0).is(NOUN) ? null : complements.get(0).nominal();
    if (thing == null) {
      return;
    }
    if (complements.size() > 1 && complements.get(1).is(PREPOSITION)) {
      String place =
          inversion.afterQuestionWord().replaceFirst(" ", " there ")
              + " "
              + phrasing.mentions.of(complements.get(1));
      findings.add(
          Topic.THING, thing.span(), Findings.heads(thing), Wording.of("ask", "What", place));
    }
    Span span = thing.span().union(Span.at(clause.span().end()));
    List<Token> keys =
        phrasing.words(span).stream()
            .filter(word -> !word.lemma().equals(thing.head().lemma()))
            .toList();
    findings
        .deeper(0.8)
        .add(
            Topic.STATEMENT,
            span,
            keys,
            Wording.of("topic", "the " + thing.head().word(), phrasing.condition()));
  }

  private static boolean isPurpose(Clause dependent) {
    Verb verb = dependent.verb();
    return verb != null && Words.lower(verb.first()).matches("can|could") && !verb.isNegated();
  }

  private static boolean isComparative(Chunk chunk) {
    return chunk.is(ADJECTIVE, ADVERB)
        && chunk.tokens().stream().anyMatch(word -> Words.hasTag(word, "JJR", "RBR"));
  }
}
