package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;
import static emendo.correction.grammar.WordList.ARTICLES;
import static emendo.correction.grammar.WordList.POSSESSIVES;
import static emendo.correction.grammar.WordList.UNCOUNTABLE;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.Times;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Why a noun has the article that it has, or none. */
final class ArticleReasons {
  private ArticleReasons() {}

  static Optional<Reason> missing(Difference difference) {
    if (difference.fix().size() != 1) {
      return Optional.empty();
    }
    Term article = difference.fix().first();
    Term next = article.next();
    if (article.is("a") && next.is("lot", "few", "little", "bit", "couple")) {
      return when(!next.is("little"), "article.amount", article.through(next));
    }
    if (article.is("the") && article.previous().isFormOf("play") && next.in(WordList.INSTRUMENTS)) {
      return Optional.of(Reason.of("article.instrument", article.previous().through(next)));
    }
    return definite(difference)
        .or(() -> owner(difference))
        .or(() -> countable(article))
        .or(() -> defined(article));
  }

  private static Optional<Reason> countable(Term article) {
    return NounPhrases.headAfter(article)
        .filter(noun -> noun.tag().equals("NN") && article.in(ARTICLES))
        .filter(noun -> !article.is("the") && !noun.in(UNCOUNTABLE))
        .filter(
            noun ->
                !noun.previous().isNoun()
                    || !noun.is("home", "today", "tonight", "yesterday", "tomorrow"))
        .map(noun -> Reason.of("article.countable", noun, article.through(noun)));
  }

  /** The words after "the" that leave only one thing that could be meant. */
  private static Optional<Reason> definite(Difference difference) {
    Term article = difference.fix().first();
    if (!article.is("the")) {
      return Optional.empty();
    }
    Term next = article.next();
    Phrase excerpt = FixInContext.onwards(difference);
    if (excerpt.size() == 1) {
      return Optional.empty();
    }
    if (next.is("most", "least")) {
      return when(
          next.next().isAdjective(), "article.superlative", next.through(next.next()), excerpt);
    }
    return when(next.tagged("JJS"), "article.superlative", next, excerpt)
        .or(() -> when(next.is("same", "only", "first", "whole"), "article.only", next, excerpt))
        .or(
            () ->
                when(
                    next.in(WordList.UNIQUE_THINGS) && !next.next().tagged("NN", "HYPH", "JJ"),
                    "article.unique",
                    next,
                    article.through(next)));
  }

  /** the people who came; the price of the ticket */
  private static Optional<Reason> defined(Term article) {
    return NounPhrases.headAfter(article)
        .filter(noun -> article.is("the") && !noun.next().tagged("POS"))
        .filter(noun -> noun.text().length() > 1)
        .flatMap(noun -> defined(noun, article.through(noun)));
  }

  private static Optional<Reason> defined(Term noun, Phrase phrase) {
    if (noun.tagged("NNP")) {
      Phrase name = phrase.widen(-1, 0);
      return when(name.size() > 1 && name.all(t -> t.tagged("NNP")), "article.the-name", name);
    }
    return Optional.of(
        Reason.of(isDefined(noun) ? "article.defined" : "article.known", noun.written(), phrase));
  }

  private static boolean isDefined(Term noun) {
    Term next = noun.next();
    return next.is("of", "who", "which", "where")
        || (next.is("that") && next.tagged("W"))
        || (next.is("i", "you", "we", "they", "he", "she")
            && Clauses.hasVerbBefore(noun)
            && noun.previous(t -> t.tagged("NN", "JJ", "DT")).isVerb());
  }

  private static Optional<Reason> owner(Difference difference) {
    Term word = difference.fix().first();
    return NounPhrases.headAfter(word)
        .filter(noun -> word.in(POSSESSIVES) && !difference.draft().in(POSSESSIVES))
        .map(noun -> Reason.of("article.owner", word, noun, word.through(noun)));
  }

  static Optional<Reason> wrong(Difference difference) {
    if (!difference.isWordForWord()) {
      return Optional.empty();
    }
    Term old = difference.draft().first();
    Term article = difference.fix().first();
    return definite(difference)
        .or(() -> owner(difference))
        .or(() -> NounPhrases.headAfter(article).flatMap(noun -> meaning(old, article, noun)));
  }

  private static Optional<Reason> meaning(Term old, Term article, Term noun) {
    Phrase phrase = article.through(noun);
    if (article.is("a", "an")) {
      boolean fixed = noun.is("lot", "bit", "couple", "number", "result", "way", "matter");
      return when(old.is("one"), "article.not-one", phrase)
          .or(() -> when(old.is("the") && !fixed, "article.indefinite", article, phrase));
    }
    return old.is("a", "an") ? defined(article) : Optional.empty();
  }

  static Optional<Reason> unnecessary(Difference difference) {
    Phrase article = difference.draft();
    Term next = difference.fix().after();
    if (!article.in(ARTICLES) || !difference.isDeletion()) {
      return Optional.empty();
    }
    if (next.in(POSSESSIVES)) {
      return Optional.of(Reason.of("article.two", article, next));
    }
    Optional<Phrase> time = Times.relative(next).filter(phrase -> article.is("the"));
    if (time.isPresent()) {
      return Optional.of(Reason.of("article.time", time.get()));
    }
    Term before = next.previous();
    if (before.tagged("DT", "PRP$", "POS", "JJ") || next.tagged("DT", "CD")) {
      return Optional.empty();
    }
    return NounPhrases.headAfter(before)
        .flatMap(noun -> article.is("the") ? withoutThe(next, noun) : withoutA(article, noun));
  }

  private static Optional<Reason> withoutA(Phrase article, Term noun) {
    return when(noun.tag().equals("NNS") && !noun.in(UNCOUNTABLE), "article.plural", noun, article)
        .or(
            () ->
                when(
                    noun.in(UNCOUNTABLE) || noun.in(WordList.MOSTLY_UNCOUNTABLE),
                    "article.uncountable",
                    noun,
                    article));
  }

  private static Optional<Reason> withoutThe(Term first, Term noun) {
    Phrase phrase = first.through(noun);
    if (noun.tagged("NNP")) {
      return when(phrase.all(Term::isCapitalised) && first.isName(), "article.name", phrase);
    }
    if (first.previous().is("to", "at", "in", "by", "from") && phrase.size() == 1) {
      boolean routine =
          noun.is("school", "bed", "work", "home", "university", "college", "church", "prison")
              || (first.previous().is("by") && noun.in(WordList.TRANSPORT));
      if (routine) {
        return Optional.of(
            Reason.of(
                "choice.set-phrase",
                phrase.widen(first.previous().previous().isFormOf("go") ? 2 : 1, 0)));
      }
    }
    boolean general =
        noun.tag().equals("NNS")
            || noun.in(UNCOUNTABLE)
            || noun.in(WordList.MOSTLY_UNCOUNTABLE)
            || noun.is("life", "technology", "society", "history", "science", "love", "fashion");
    return when(
        general
            && !isDefined(noun)
            && !noun.next().tagged("POS")
            && !first.is("most", "next", "last"),
        "article.general",
        phrase);
  }

  /** The tutor's choice is trusted only where the spelling of the next word bears it out. */
  static Optional<Reason> sound(Difference difference) {
    Term article = difference.fix().first();
    Term word = article.next(Term::isPunctuation);
    boolean silent = word.lower().matches("(hour|honest|honou?r|heir).*");
    boolean glide = word.lower().matches("(eu|uni(?![nm])|us[aeu]|ut[io]).*|one|once");
    boolean vowel = word.lower().matches("[aeiou].*");
    if (article.is("an")) {
      return when(silent, "article.silent", word)
          .or(() -> when(vowel && !glide, "article.vowel", word));
    }
    return when(glide, "article.glide", word)
        .or(
            () ->
                when(
                    !vowel && !silent && word.lower().matches("[a-z]+"),
                    "article.consonant",
                    word));
  }
}
