package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Capital letters, spaces and hyphens. */
final class LayoutReasons {
  private LayoutReasons() {}

  static Optional<Reason> any(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (isSameTerms(draft, fix) && !(fix.is("cannot") && draft.is("can not"))) {
      return spacing(difference).or(() -> capital(difference));
    }
    boolean hyphen = draft.is("-") || fix.is("-");
    Difference words = hyphen && !difference.isReplacement() ? difference.widen(1, 1) : difference;
    return isWords(words.draft()) && isWords(words.fix()) ? compound(words) : Optional.empty();
  }

  private static boolean isSameTerms(Phrase draft, Phrase fix) {
    return draft.terms().stream()
        .map(Term::lower)
        .toList()
        .equals(fix.terms().stream().map(Term::lower).toList());
  }

  private static Optional<Reason> spacing(Difference difference) {
    Phrase draft = difference.draft().widen(0, 1);
    Phrase fix = difference.fix().widen(0, 1);
    if (!difference
        .draft()
        .text()
        .replace(" ", "")
        .equals(difference.fix().text().replace(" ", ""))) {
      return Optional.empty();
    }
    List<Term> respaced =
        IntStream.range(0, Math.min(draft.size(), fix.size()))
            .filter(
                i -> fix.terms().get(i).touchesPrevious() != draft.terms().get(i).touchesPrevious())
            .mapToObj(fix.terms()::get)
            .toList();
    if (respaced.isEmpty()) {
      return Optional.empty();
    }
    Term first = respaced.get(0);
    Term before = first.previous();
    Phrase shown =
        (before.isPunctuation() && before.touchesPrevious() ? before.previous() : before)
            .through(respaced.get(respaced.size() - 1));
    String key = first.touchesPrevious() ? "space.remove" : "space.add";
    return Optional.of(Reason.of(respaced.size() > 1 ? "space.several" : key, shown));
  }

  private static Optional<Reason> capital(Difference difference) {
    Term old = difference.draft().first();
    Term word = difference.fix().first();
    Phrase fix = difference.fix();
    Phrase shown = fix.size() == 1 ? word.written() : fix;
    if (old.isCapitalised() == word.isCapitalised()) {
      return Optional.empty();
    }
    if (!word.isCapitalised()) {
      return when(fix.size() == 1 && !word.startsSentence(), "capital.none", shown);
    }
    if (word.is("i")) {
      return Optional.of(Reason.of("capital.i"));
    }
    if (fix.size() == 1 && (word.in(WordList.DAYS) || word.in(WordList.MONTHS))) {
      return Optional.of(Reason.of("capital.calendar", word));
    }
    if (fix.size() == 1 && word.startsSentence()) {
      return Optional.of(Reason.of("capital.sentence", shown));
    }
    return when(word.in(WordList.NATIONALITIES), "capital.nationality", fix)
        .or(() -> when(fix.all(Term::isName), "capital.name", fix));
  }

  private static boolean isWords(Phrase phrase) {
    return !phrase.isEmpty()
        && phrase.all(
            term -> term.lower().matches("\\p{L}+") || (term.is("-") && term.touchesPrevious()))
        && !phrase.first().isPunctuation()
        && !phrase.last().isPunctuation();
  }

  private static Optional<Reason> compound(Difference difference) {
    Phrase fix = difference.fix();
    if (fix.size() == 1 || fix.is("cannot")) {
      return Optional.of(Reason.of("space.one-word", fix));
    }
    if (fix.any(term -> term.is("-"))) {
      return Optional.of(Reason.of("space.hyphen", fix));
    }
    boolean hadHyphen = difference.draft().any(term -> term.is("-"));
    return when(hadHyphen, "space.no-hyphen", fix)
        .or(() -> when(fix.size() == 2, "space.two-words", fix));
  }
}
