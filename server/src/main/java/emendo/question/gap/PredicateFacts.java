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
import emendo.question.words.Nouns;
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
    findResult();
    if (clause.isExistential()) {
      existence();
      return;
    }
    Span predicate = predicate();
    subject();
    action(predicate);
    new StatementFacts(phrasing, verb, findings).find(predicate);
    clause.dependents().forEach(this::dependent);
  }

  /** "What happens if…?" needs no name for the subject. */
  void findResult() {
    Nominal subject = clause.subject();
    Optional<Clause> condition =
        clause.dependent("if|when|once").filter(dependent -> dependent.subject() != null);
    if (subject != null && condition.isPresent() && !verb.reports()) {
      Span outcome = subject.span().union(predicate());
      String happens =
          inversion.operator().matches("can|could|must|should") ? "happens" : inversion.happens();
      findings
          .deeper(0.2)
          .add(
              Topic.OUTCOME,
              outcome,
              phrasing.words(outcome),
              Wording.of("result", happens, phrasing.withOpener(condition.get())));
    }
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
    boolean needsClause =
        verb.main().lemma().equals("use")
            || clause.complements().stream().allMatch(chunk -> chunk.is(ADVERB, ADJECTIVE));
    Optional<Clause> completion =
        clause
            .dependent("that|to")
            .filter(
                dependent -> needsClause && dependent.span().start() > verb.main().span().start());
    return completion.isPresent()
        ? span.union(completion.get().span())
        : phrasing.withRestriction(span);
  }

  private void subject() {
    Nominal subject = clause.subject();
    boolean complete =
        !clause.complements().isEmpty()
            || (!verb.isState() && clause.dependent("that|to").isEmpty());
    if (subject == null
        || subject.isPronoun()
        || !complete
        || Words.lower(subject.tokens().get(0)).matches("each|every")
        || Words.join(phrasing.words(clause.span())).contains("each other")
        || classifies()
        || clause.complements().stream()
            .anyMatch(chunk -> phrasing.restriction(chunk.span()).isPresent())
        || verb.isNegated()
        || (clause.role() == Clause.Role.RELATIVE && !subject.isAnimate())) {
      return;
    }
    String rest = " " + phrasing.complementsWithout(Phrasing.NOTHING) + " " + phrasing.condition();
    String body = inversion.afterQuestionWord() + rest;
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
    if (!subject.label().isEmpty()
        && Words.isNoun(subject.head())
        && !Words.isLabel(subject.head())
        && subject.next() == null) {
      draft = Wording.of("choice", Words.lower(subject.head()), inversion.verbs() + rest);
    }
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
            .anyMatch(
                chunk ->
                    chunk.is(ADJECTIVE, ADVERB)
                        || (chunk.is(NOUN) && !Words.lower(chunk.tokens().get(0)).equals("the")));
  }

  private void action(Span predicate) {
    Nominal subject = clause.subject();
    String condition = phrasing.condition();
    boolean animate = subject == null || subject.isAnimate();

    boolean transitive =
        !clause.complements().isEmpty()
            && clause.complements().get(0).is(NOUN)
            && (!verb.isLinking()
                || (verb.isCopula()
                    && !Words.join(clause.complements().get(0).tokens()).contains("same")));
    if (!condition.isEmpty()
        && !transitive
        && !verb.reports()
        && !(animate && !verb.isState() && !verb.isPassive())) {
      findings.add(
          Topic.OUTCOME,
          predicate,
          phrasing.words(predicate),
          Wording.of(
              "event",
              verb.isNegated() ? (inversion.past() ? "happened" : "happens") : inversion.happens(),
              inversion.object(),
              condition));
      return;
    }
    if (!isAction(animate)) {
      return;
    }
    String claim =
        inversion.subject()
            + " "
            + inversion.verbs()
            + " "
            + phrasing.complementsWithout(Phrasing.NOTHING);
    if (!verb.isPassive()
        && (animate
            || transitive
            || verb.causes()
            || verb.isProgressive()
            || !(inversion.isModal() || inversion.past()))) {
      findings.addAction(
          predicate,
          verb.main(),
          Wording.of("action", inversion.operator(), inversion.subject(), doing(), condition),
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
              Wording.of("event", happens, inversion.object(), condition),
              claim);
    }
  }

  private String doing() {
    if (inversion.rest().matches("(have|need|want) to .*")) {
      return inversion.rest().split(" ", 2)[0] + " to do";
    }
    return inversion.operator().matches("is|are|was|were")
        ? "doing"
        : inversion.operator().matches("ha(s|ve|d)") ? "done" : "do";
  }

  private boolean isAction(boolean animate) {
    boolean supposed =
        (inversion.isModal() && inversion.rest().startsWith("have "))
            || clause.opener().matches("if|unless|until");
    boolean disagrees =
        clause.subject() != null
            && Words.hasTag(verb.first(), "VB", "VBP")
            && !inversion.plural()
            && !clause.description().isEmpty()
            && clause.complements().isEmpty();
    // "a wall with writing on it", "frames waiting in a queue"
    boolean describes =
        !verb.isFinite()
            && !animate
            && (!phrasing.setting.scene()
                || clause.complements().stream()
                    .anyMatch(chunk -> chunk.nominal() != null && chunk.nominal().isPronoun()));
    return !(verb.isState()
        || verb.isNegated()
        || supposed
        || disagrees
        || describes
        || verb.main().lemma().matches("wear|dress"));
  }

  private void dependent(Clause dependent) {
    List<Token> words = phrasing.words(dependent.span());
    String opener = dependent.opener();
    boolean complete = !clause.complements().isEmpty() || !verb.isState();
    String body = inversion.text() + " " + phrasing.complementsWithout(Phrasing.NOTHING);
    if (opener.equals("that")
        && (verb.reports() || dependent.role() == Clause.Role.CONTENT)
        && clause.complements().stream().allMatch(chunk -> chunk.is(ADVERB))) {
      findings.add(
          Topic.THING,
          dependent.span(),
          words,
          Wording.of("ask", "What", inversion.text() + " " + phrasing.condition()));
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
    } else if (opener.equals("when") && time().isPresent()) {
      findings.add(
          Topic.CONDITION,
          dependent.span(),
          words,
          Wording.of("result", inversion.happens(), Words.join(time().get().tokens())));
    } else if (opener.matches("if|when|once|after|before")
        && phrasing.words(clause.span()).stream().noneMatch(word -> word.word().equals("still"))) {
      findings.add(
          Topic.CONDITION,
          phrasing.withOpenerSpan(dependent),
          words,
          Wording.of("ask", "When", body));
    }
  }

  private Optional<Chunk> time() {
    return clause.complements().stream()
        .filter(
            chunk ->
                chunk.is(PREPOSITION)
                    && chunk.nominal() != null
                    && Nouns.isTime(chunk.nominal().head()))
        .findFirst();
  }

  private void existence() {
    List<Chunk> complements =
        clause.complements().stream().filter(chunk -> !chunk.is(ADVERB)).toList();
    Nominal thing =
        complements.isEmpty() || !complements.get(0).is(NOUN) ? null : complements.get(0).nominal();
    if (thing == null) {
      return;
    }
    if (complements.size() > 1
        && complements.get(1).is(PREPOSITION)
        && !complements.get(1).opener().equals("with")) {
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
}
