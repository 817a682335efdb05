package emendo.question.syntax;

import emendo.question.syntax.Chunk.Kind;
import emendo.question.syntax.Clause.Role;
import emendo.question.words.Words;
import emendo.text.Phrase;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads clauses off a parse, as the parser attached them. Only {@link Syntax} needs it. */
@Deprecated
final class ClauseReader {
  private final List<Chunk> description = new ArrayList<>();
  private final List<Token> verb = new ArrayList<>();
  private final List<Chunk> complements = new ArrayList<>();
  private final List<Clause> dependents = new ArrayList<>();
  private @Nullable Nominal subject;

  private ClauseReader() {}

  static List<Clause> read(Phrase tree) {
    List<Phrase> joined = tree.children().stream().filter(child -> child.is("S")).toList();
    return joined.size() > 1
        ? joined.stream().flatMap(each -> read(each).stream()).toList()
        : List.of(clause(Role.MAIN, "", tree));
  }

  private static Clause clause(Role role, String opener, Phrase phrase) {
    ClauseReader parts = new ClauseReader();
    parts.add(phrase);
    Verb verb = parts.verb.isEmpty() ? null : new Verb(List.of(), parts.verb);
    return new Clause(
        role,
        opener,
        parts.subject,
        parts.description,
        verb,
        parts.complements,
        parts.dependents,
        phrase.span());
  }

  private void add(Phrase phrase) {
    List<Chunk> chunks = verb.isEmpty() ? description : complements;
    List<Phrase> children = phrase.children();
    if (phrase.is("SBAR") && children.size() > 1) {
      String opener = Words.lower(phrase.first());
      Role role =
          children.get(0).is("WHNP")
              ? Role.RELATIVE
              : opener.equals("that") ? Role.CONTENT : Role.ADVERBIAL;
      dependents.add(clause(role, opener, children.get(children.size() - 1)));
    } else if (phrase.is("NP")
        && children.stream().noneMatch(each -> each.is("PP", "VP", "SBAR"))) {
      if (subject == null && verb.isEmpty()) {
        subject = nominal(phrase);
      } else {
        chunks.add(new Chunk(Kind.NOUN, phrase.tokens(), "", nominal(phrase)));
      }
    } else if (phrase.is("PP")) {
      Nominal object =
          children.stream()
              .filter(each -> each.is("NP"))
              .findFirst()
              .map(ClauseReader::nominal)
              .orElse(null);
      chunks.add(new Chunk(Kind.PREPOSITION, phrase.tokens(), Words.lower(phrase.first()), object));
    } else if (phrase.is("ADJP", "ADVP")) {
      chunks.add(
          new Chunk(phrase.is("ADJP") ? Kind.ADJECTIVE : Kind.ADVERB, phrase.tokens(), "", null));
    } else if (!phrase.isWord()) {
      children.forEach(this::add);
    } else if (Words.isVerb(phrase.first()) && !complements.isEmpty()) {
      chunks.add(new Chunk(Kind.VERB, phrase.tokens(), "", null));
    } else if (Words.isVerb(phrase.first())
        || (!verb.isEmpty() && complements.isEmpty() && phrase.is("RB", "RP", "TO"))) {
      verb.add(phrase.first());
    }
  }

  private static Nominal nominal(Phrase phrase) {
    List<Phrase> parts = phrase.children().stream().filter(each -> each.is("NP")).toList();
    if (parts.isEmpty() || parts.get(0).last().tag().equals("POS")) {
      return Nominal.simple(phrase.tokens());
    }
    Nominal next = parts.size() > 1 ? nominal(parts.get(1)) : null;
    return new Nominal(phrase.tokens(), parts.get(0).tokens(), null, next);
  }
}
