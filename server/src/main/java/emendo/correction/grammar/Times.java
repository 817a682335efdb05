package emendo.correction.grammar;

import static emendo.correction.grammar.WordList.DAYS;
import static emendo.correction.grammar.WordList.MONTHS;
import static emendo.correction.grammar.WordList.PERIODS;
import static emendo.correction.grammar.WordList.SEASONS;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Recognises the phrases that say when. Each method reads one that starts at the given term. */
public final class Times {
  private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
  private static final Pattern DAY_NUMBER = Pattern.compile("[0-3]?\\d(st|nd|rd|th)?");
  private static final Pattern CLOCK = Pattern.compile("[0-2]?\\d([.:][0-5]\\d(am|pm)?|am|pm)");

  private Times() {}

  /** "yesterday", "last week", "two years ago". */
  public static Optional<Phrase> past(Term first) {
    if (first.is("yesterday")) {
      return upTo(first, first, true);
    }
    return length(first)
        .flatMap(length -> upTo(first, length.after(), length.after().is("ago")))
        .or(() -> relative(first).filter(phrase -> first.is("last")));
  }

  /** "tomorrow", "next week". */
  public static Optional<Phrase> future(Term first) {
    return upTo(first, first, first.is("tomorrow"))
        .or(() -> relative(first).filter(phrase -> first.is("next")));
  }

  /** "last week", "next summer", "this year", "every day". */
  public static Optional<Phrase> relative(Term first) {
    Term unit = first.next();
    boolean time =
        PERIODS.has(unit.lower())
            || unit.in(DAYS)
            || unit.in(MONTHS)
            || unit.in(SEASONS)
            || unit.is("morning", "afternoon", "evening");
    return upTo(
        first,
        unit,
        time
            && first.is("last", "next", "this", "every")
            && !first.previous().tagged("DT", "PRP$"));
  }

  /** "five years", "a long time". */
  public static Optional<Phrase> length(Term first) {
    Term unit = first.next(t -> t.tagged("CD") || t.is("few", "long", "couple", "of"));
    boolean counted = first.tagged("CD") || first.is("a", "an", "many", "several", "some");
    boolean period = PERIODS.has(unit.lemma()) || (unit.is("time") && unit.previous().is("long"));
    return upTo(first, unit, counted && period && !unit.next().is("old", "'"));
  }

  /** "Monday", "14 March", "the 14th". */
  public static Optional<Phrase> day(Term first) {
    Term word = first.is("the") ? first.next() : first;
    if (DAYS.has(word.lemma()) || word.in(DAYS)) {
      return upTo(first, word, true);
    }
    if (word.in(MONTHS)) {
      return upTo(first, word.next(), matches(DAY_NUMBER, word.next()));
    }
    Term month = word.next(t -> t.is("of", "th"));
    return upTo(first, month, matches(DAY_NUMBER, word) && month.in(MONTHS));
  }

  /** "July", "1999", "the summer". */
  public static Optional<Phrase> monthOrYear(Term first) {
    Term word = first.is("the") ? first.next() : first;
    boolean named = word.in(MONTHS) || word.in(SEASONS) || matches(YEAR, word);
    return upTo(first, word, named && !word.next().tagged("NN", "POS") && day(first).isEmpty());
  }

  /** "the morning". */
  public static Optional<Phrase> partOfDay(Term first) {
    Term part = first.next();
    boolean named = first.is("the") && part.isFormOf("morning", "afternoon", "evening");
    return upTo(first, part, named && !part.next().isNoun() && !part.next().is("of"));
  }

  /** "19.30", "six o'clock". */
  public static Optional<Phrase> clock(Term first) {
    Term next = first.next();
    return upTo(first, next, first.tagged("CD") && next.is("o'clock", "pm", "am", "p.m.", "a.m."))
        .or(() -> upTo(first, first, matches(CLOCK, first) || first.is("midnight", "noon")));
  }

  /** A time of one kind that stands in the same clause as these verbs, and so speaks of them. */
  public static Optional<Phrase> inClause(Phrase verbs, Function<Term, Optional<Phrase>> kind) {
    Function<Term, Optional<Phrase>> adverbial = term -> kind.apply(term).filter(Times::standsFree);
    Term later =
        verbs.last().findAfter(t -> adverbial.apply(t).isPresent() || t.isVerb() || endsSearch(t));
    Term earlier =
        verbs
            .first()
            .findBefore(
                t -> adverbial.apply(t).isPresent() || t.isVerb() || (endsSearch(t) && !t.is(",")));
    return adverbial
        .apply(later)
        .or(() -> adverbial.apply(earlier).filter(time -> !Clauses.hasVerbBefore(time.first())));
  }

  private static boolean endsSearch(Term term) {
    return Clauses.isBoundary(term) || term.is("as", "than");
  }

  /** In "the show of last week" and "last week's show", the time speaks of a noun. */
  private static boolean standsFree(Phrase time) {
    return !time.before().in(WordList.PREPOSITIONS) && !time.after().tagged("POS");
  }

  private static boolean matches(Pattern pattern, Term term) {
    return pattern.matcher(term.lower()).matches();
  }

  private static Optional<Phrase> upTo(Term first, Term last, boolean found) {
    return found ? Optional.of(first.through(last)) : Optional.empty();
  }
}
