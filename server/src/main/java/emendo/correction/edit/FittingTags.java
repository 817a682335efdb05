package emendo.correction.edit;

import emendo.correction.align.Region;
import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import emendo.text.Dictionary;
import emendo.text.Dictionary.Reading;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Chooses tags that fit both sides of a pair. The tagger sees one side and three words of it, so it
 * reads "my grandmother cooks" as it would "my cookery books", and a mistake misleads it further.
 */
final class FittingTags {
  private static final String CLOSING_QUOTE = "''";

  private FittingTags() {}

  static SentencePair of(SentencePair tagged) {
    SentencePair pair = new SentencePair(withQuotes(tagged.draft()), withQuotes(tagged.revised()));
    Region core = pair.withoutCommonEdges(pair.whole());
    List<Integer> lost = onlyIn(pair.draft(), core.from(), core.to(), pair.added(core));
    for (int at :
        onlyIn(pair.revised(), core.revisedFrom(), core.revisedTo(), pair.removed(core))) {
      for (int old : lost) {
        fit(pair, new Region(old, old + 1, at, at + 1));
      }
    }
    return pair;
  }

  /** Where two words may be forms of one, they get one part of speech. */
  private static void fit(SentencePair pair, Region words) {
    Token old = pair.draft().get(words.from());
    Token fresh = pair.revised().get(words.revisedFrom());
    if (old.word().equalsIgnoreCase(fresh.word()) || !shareLemma(old, fresh)) {
      return;
    }
    Term term = Difference.of(pair.change(words)).fix().first();
    Token right =
        finiteTag(term)
            .flatMap(tag -> read(fresh, each -> each.tag().equals(tag) && hasLemma(old, each)))
            .orElse(fresh);
    pair.revised().set(words.revisedFrom(), right);
    String kind = right.tag().startsWith("VB") ? "VB" : "NN";
    if (right.tag().startsWith(kind) && !old.tag().startsWith(kind)) {
      read(old, each -> each.tag().startsWith(kind) && each.lemma().equals(right.lemma()))
          .ifPresent(token -> pair.draft().set(words.from(), token));
    }
  }

  /** The present tense that the word must be, if it follows a subject that has no other verb. */
  private static Optional<String> finiteTag(Term word) {
    if (word.isVerb() || !Clauses.endOfSentence(word).exists() || hasSpareVerbAfter(word)) {
      return Optional.empty();
    }
    return Clauses.subjectOf(word)
        .filter(subject -> !subject.is("this", "these", "those"))
        .map(
            subject ->
                subject.isPluralNoun() || subject.is("i", "you", "we", "they") ? "VBP" : "VBZ");
  }

  /** Whether the rest of the sentence has a verb that belongs to no clause of its own. */
  private static boolean hasSpareVerbAfter(Term word) {
    int open = 0;
    for (Term term : word.next().through(Clauses.endOfSentence(word)).terms()) {
      if (opensClause(term) && !opensClause(term.previous())) {
        open++;
      } else if (term.isFinite() && --open < 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean opensClause(Term term) {
    return term.tagged("W")
        || term.in(WordList.SUBORDINATORS)
        || term.is("that", "but", "so", "i", "he", "she", "we", "they")
        || (term.is("and") && (term.previous().is(",") || term.next().isFinite()));
  }

  /** The last mark after an opening one ends the quotation, and is no possessive. */
  private static List<Token> withQuotes(List<Token> tagged) {
    List<Token> tokens = new ArrayList<>(tagged);
    boolean quoting = false;
    int last = -1;
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).word().equals("'")) {
        if (i == 0 || tokens.get(i - 1).span().end() < tokens.get(i).span().start()) {
          close(tokens, last);
          quoting = true;
        } else if (quoting) {
          last = i;
        }
      }
    }
    close(tokens, last);
    return tokens;
  }

  private static void close(List<Token> tokens, int index) {
    if (index >= 0) {
      Token mark = tokens.get(index);
      tokens.set(index, new Token(mark.span(), mark.word(), CLOSING_QUOTE, mark.lemma()));
    }
  }

  /** The places of the words that the other side has less often. */
  private static List<Integer> onlyIn(List<Token> side, int from, int to, List<Token> other) {
    List<String> unmatched = new ArrayList<>(other.stream().map(Token::word).toList());
    List<Integer> places = new ArrayList<>();
    for (int i = from; i < to; i++) {
      if (!unmatched.remove(side.get(i).word())) {
        places.add(i);
      }
    }
    return places;
  }

  private static boolean shareLemma(Token old, Token fresh) {
    for (Reading reading : Dictionary.readings(fresh.word())) {
      if (hasLemma(old, reading)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasLemma(Token token, Reading other) {
    for (Reading reading : Dictionary.readings(token.word())) {
      if (reading.lemma().equals(other.lemma())) {
        return true;
      }
    }
    return false;
  }

  private static Optional<Token> read(Token token, Predicate<Reading> fits) {
    return Dictionary.readings(token.word()).stream()
        .filter(fits)
        .findFirst()
        .map(reading -> new Token(token.span(), token.word(), reading.tag(), reading.lemma()));
  }
}
