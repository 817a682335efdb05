package emendo.question.gap;

import static emendo.question.syntax.Chunk.Kind.ADJECTIVE;
import static emendo.question.syntax.Chunk.Kind.ADVERB;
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
import java.util.stream.Collectors;

/** Asks for all that a clause says of its subject: how it compares, relates, or simply is. */
final class StatementFacts {
  private final Phrasing phrasing;
  private final Clause clause;
  private final Inversion inversion;
  private final Verb verb;
  private final Findings findings;

  StatementFacts(Phrasing phrasing, Verb verb, Findings findings) {
    this.phrasing = phrasing;
    this.verb = verb;
    this.findings = findings;
    clause = phrasing.clause;
    inversion = phrasing.inversion;
  }

  void find(Span predicate) {
    Nominal subject = clause.subject();
    if (subject == null
        || clause.role() == Clause.Role.RELATIVE
        || clause.opener().matches("if|when|unless|until|once")) {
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
                    "comparison", inversion.doSupport(), inversion.subject(), rival(chunk, other)));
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
    topic(subject, predicate, words);
  }

  private void topic(Nominal subject, Span predicate, List<Token> words) {
    if (!subject.isPronoun()
        || Words.lower(subject.head()).matches("s?he")
        || phrasing.setting.antecedent(subject).isPresent()) {
      String frame =
          Words.content(words).stream().anyMatch(phrasing.ground::isSaid) ? "topic.more" : "topic";
      findings
          .deeper(subject.isPerson() || Words.hasTag(subject.head(), "NNP") ? 1.5 : 0.8)
          .add(
              Topic.STATEMENT,
              predicate,
              words,
              Wording.of(
                  frame,
                  inversion.object().replaceFirst("^only \\w+ ", "the "),
                  phrasing.condition()));
    }
  }

  /** What the subject is compared with; only its description may tell the two apart. */
  private String rival(Chunk chunk, Nominal other) {
    boolean namesake =
        clause.subject() != null && clause.subject().head().lemma().equals(other.head().lemma());
    return phrasing.mentions.of(other)
        + clause.complements().stream()
            .skip(clause.complements().indexOf(chunk) + 1L)
            .limit(1)
            .filter(next -> namesake && next.is(PREPOSITION))
            .map(next -> " " + Words.join(next.tokens()))
            .collect(Collectors.joining());
  }

  private static boolean isComparative(Chunk chunk) {
    return chunk.is(ADJECTIVE, ADVERB)
        && chunk.tokens().stream().anyMatch(word -> Words.hasTag(word, "JJR", "RBR"))
        && !(chunk.is(ADVERB) && Words.join(chunk.tokens()).endsWith("longer"));
  }
}
