package emendo.question.syntax;

import static emendo.question.syntax.Chunk.Kind.ADJECTIVE;
import static emendo.question.syntax.Chunk.Kind.ADVERB;
import static emendo.question.syntax.Chunk.Kind.CONJUNCTION;
import static emendo.question.syntax.Chunk.Kind.INFINITIVE;
import static emendo.question.syntax.Chunk.Kind.NOUN;
import static emendo.question.syntax.Chunk.Kind.PREPOSITION;
import static emendo.question.syntax.Chunk.Kind.PUNCTUATION;
import static emendo.question.syntax.Chunk.Kind.SUBORDINATOR;
import static emendo.question.syntax.Chunk.Kind.VERB;
import static emendo.question.words.Words.hasTag;

import emendo.question.words.Nouns;
import emendo.question.words.Words;
import emendo.text.Phrase;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Lays a parse out as a row of its smallest phrases. The parser is far surer of these than of what
 * is attached to what.
 */
final class Chunker {
  private static final Set<String> SUBORDINATORS =
      Words.setOf("because if when while whilst although though unless whether whereas once");
  private static final Set<String> SOMETIMES_SUBORDINATORS =
      Words.setOf("as since after before until so that");
  private static final Set<String> COMPOUND_PREPOSITIONS =
      Set.of(
          "in front of",
          "on top of",
          "next to",
          "out of",
          "close to",
          "because of",
          "such as",
          "away from",
          "due to",
          "in the middle of",
          "outside of",
          "inside of",
          "off of",
          "along with",
          "instead of");
  private static final Set<String> CHAINING_VERBS =
      Words.setOf(
          "try attempt want need have begin start continue prepare seem appear go like learn decide");

  /** "Take up water" has an object, where "walk up a hill" has a route. */
  private static final Set<String> HANDLING_VERBS =
      Words.setOf("take use soak pick heat warm cool set put give hold clean fill kick dig suck");

  private final List<Chunk> chunks = new ArrayList<>();

  private Chunker() {}

  static List<Chunk> chunks(Phrase tree) {
    Chunker chunker = new Chunker();
    chunker.flatten(tree);
    chunker.joinCompoundPrepositions();
    chunker.joinNeighbours();
    chunker.joinNominals();
    chunker.joinPrepositions();
    return List.copyOf(chunker.chunks);
  }

  private void flatten(Phrase phrase) {
    boolean smallest =
        phrase
            .descendants()
            .skip(1)
            .noneMatch(
                inner ->
                    inner.is("PP", "S", "SBAR", "VP")
                        || (inner.is("NP") && !hasTag(inner.last(), "POS")));
    if (phrase.is("NP") && smallest) {
      chunks.add(Chunk.of(Nominal.simple(phrase.tokens())));
    } else if (phrase.is("ADJP") && smallest) {
      chunks.add(Chunk.of(ADJECTIVE, phrase.tokens()));
    } else if (phrase.isWord()) {
      chunks.add(word(phrase.first()));
    } else {
      phrase.children().forEach(this::flatten);
    }
  }

  private static Chunk word(Token token) {
    List<Token> tokens = List.of(token);
    if (SUBORDINATORS.contains(Words.lower(token))
        || token.tag().startsWith("W")
        || token.word().equals("so")) {
      return Chunk.of(SUBORDINATOR, tokens);
    }
    if (Words.isNoun(token) || hasTag(token, "PRP", "EX", "CD", "DT", "PRP$")) {
      return Chunk.of(Nominal.simple(tokens));
    }
    Chunk.Kind kind =
        switch (token.tag()) {
          case "IN", "TO" -> PREPOSITION;
          case "CC" -> CONJUNCTION;
          case "JJ", "JJR", "JJS" -> ADJECTIVE;
          case "RB", "RBR", "RBS", "RP" -> ADVERB;
          default -> Words.isVerb(token) ? VERB : PUNCTUATION;
        };
    return Chunk.of(kind, tokens);
  }

  private void joinCompoundPrepositions() {
    for (int i = 0; i < chunks.size(); i++) {
      for (int count = 3; count >= 2; count--) {
        String words = i + count <= chunks.size() ? Words.join(tokens(i, count)) : "";
        if (COMPOUND_PREPOSITIONS.contains(words)) {
          replace(i, count, new Chunk(PREPOSITION, tokens(i, count), words, null));
        }
      }
    }
  }

  private void joinNeighbours() {
    for (int i = 0; i + 1 < chunks.size(); i++) {
      Chunk here = chunks.get(i);
      Token last = here.tokens().get(here.tokens().size() - 1);
      Token next = chunks.get(i + 1).tokens().get(0);
      int length = here.is(VERB, INFINITIVE) ? verbGroupLength(i, last, next) : 0;
      if (length > 0) {
        replace(i--, length, Chunk.of(here.kind(), tokens(i + 1, length)));
      } else if (here.opener().equals("to") && is(i + 1, VERB) && hasTag(next, "VB")) {
        replace(i--, 2, Chunk.of(INFINITIVE, tokens(i + 1, 2)));
      } else if (here.opener().equals("so") && next.word().equals("that")) {
        replace(i, 2, new Chunk(SUBORDINATOR, tokens(i, 2), "so that", null));
      } else if (is(i + 1, NOUN) && continuesNoun(here, last, next)) {
        replace(i--, 2, Chunk.of(Nominal.simple(tokens(i + 1, 2))));
      }
    }
  }

  /** How many chunks from here belong to one group of verbs, or 0 if it ends here. */
  private int verbGroupLength(int i, Token last, Token next) {
    boolean auxiliary = hasTag(last, "MD") || last.lemma().matches("be|have|do|get");
    boolean route =
        next.word().matches("up|down|along|through|around|over")
            && !HANDLING_VERBS.contains(last.lemma())
            && is(i + 2, NOUN)
            && Nouns.isPlace(nominal(i + 2).head());
    if (route) {
      replace(i + 1, 1, Chunk.of(PREPOSITION, tokens(i + 1, 1)));
      return 0;
    }
    if (hasTag(next, "RP")
        || (next.word().equals("out")
            && chunks.get(i + 1).tokens().size() == 1
            && is(i + 1, PREPOSITION, ADVERB))
        || (auxiliary && Words.isNegation(next) && is(i + 1, ADVERB))) {
      return 2;
    }
    int verb = i + 1;
    while (is(verb, ADVERB)) {
      verb++;
    }
    if ((auxiliary || Words.isNegation(last))
        && is(verb, VERB)
        && !hasTag(chunks.get(verb).tokens().get(0), "VBZ", "MD")) {
      return verb - i + 1;
    }
    // "helps identify", "stops flowing"
    if (is(i + 1, VERB)
        && ((last.lemma().equals("help") && hasTag(next, "VB"))
            || (last.lemma().matches("stop|start|keep|begin|finish") && hasTag(next, "VBG")))) {
      return 2;
    }
    return CHAINING_VERBS.contains(last.lemma()) && next.word().equals("to") && is(i + 2, VERB)
        ? 3
        : 0;
  }

  private static boolean continuesNoun(Chunk here, Token last, Token next) {
    return here.is(NOUN)
        && !hasTag(last, "PRP", "EX")
        && (Words.isLabel(next)
            || hasTag(last, "POS", "PRP$")
            || (hasTag(last, "DT", "JJ", "NN", "CD") && Words.isNoun(next)));
  }

  private void joinNominals() {
    for (int i = chunks.size() - 3; i >= 0; i--) {
      if (is(i, NOUN) && chunks.get(i + 1).opener().equals("of") && is(i + 2, NOUN)) {
        replace(
            i, 3, Chunk.of(nominal(i).withOf(chunks.get(i + 1).tokens().get(0), nominal(i + 2))));
      }
    }
    for (int i = chunks.size() - 3; i >= 0; i--) {
      int joint = isComma(i + 1) && is(i + 2, CONJUNCTION) ? 2 : 1;
      if (is(i, NOUN) && is(i + joint + 1, NOUN) && isListed(i, i + joint + 1)) {
        replace(
            i,
            joint + 2,
            Chunk.of(nominal(i).withNext(tokens(i + 1, joint), nominal(i + joint + 1))));
      }
    }
  }

  /** Whether two noun phrases form a list, as against the second opening a clause. */
  private boolean isListed(int first, int second) {
    boolean afterVerb = false;
    for (int i = first - 1; i >= 0 && !is(i, SUBORDINATOR, CONJUNCTION) && !isComma(i); i--) {
      afterVerb |= chunks.get(i).isFiniteVerb();
    }
    boolean governed = is(first - 1, PREPOSITION, VERB);
    boolean joined =
        is(second - 1, CONJUNCTION) || (isComma(second - 1) && nominal(second).isList());
    boolean verbFollows = is(second + 1, VERB) && chunks.get(second + 1).isFiniteVerb();
    boolean unlike = nominal(second).isAnimate() && !nominal(first).isAnimate();
    return joined
        && !(verbFollows && (afterVerb || (is(0, PREPOSITION) && isComma(first + 1))))
        && !(governed && unlike);
  }

  private void joinPrepositions() {
    for (int i = 0; i < chunks.size(); i++) {
      Chunk here = chunks.get(i);
      if (!here.is(PREPOSITION)) {
        continue;
      }
      if (SOMETIMES_SUBORDINATORS.contains(here.opener())
          && (opensClause(i + 1) || here.opener().equals("that"))) {
        replace(i, 1, Chunk.of(SUBORDINATOR, here.tokens()));
      } else if (is(i + 1, NOUN)) {
        replace(i, 2, new Chunk(PREPOSITION, tokens(i, 2), here.opener(), nominal(i + 1)));
      } else if (is(i + 1, ADJECTIVE) && Nouns.isColour(chunks.get(i + 1).tokens().get(0))) {
        replace(
            i,
            2,
            new Chunk(PREPOSITION, tokens(i, 2), here.opener(), Nominal.simple(tokens(i + 1, 1))));
      } else {
        replace(
            i, 1, Chunk.of(is(i + 1, VERB, SUBORDINATOR) ? SUBORDINATOR : ADVERB, here.tokens()));
      }
    }
  }

  private boolean opensClause(int i) {
    return is(i, NOUN) && is(i + 1, VERB) && chunks.get(i + 1).isFiniteVerb();
  }

  private boolean is(int i, Chunk.Kind... kinds) {
    return i >= 0 && i < chunks.size() && chunks.get(i).is(kinds);
  }

  private boolean isComma(int i) {
    return is(i, PUNCTUATION) && chunks.get(i).tokens().get(0).word().equals(",");
  }

  private Nominal nominal(int i) {
    return Objects.requireNonNull(chunks.get(i).nominal());
  }

  private List<Token> tokens(int from, int count) {
    return chunks.subList(from, from + count).stream()
        .flatMap(chunk -> chunk.tokens().stream())
        .toList();
  }

  private void replace(int from, int count, Chunk joined) {
    chunks.subList(from, from + count).clear();
    chunks.add(from, joined);
  }
}
