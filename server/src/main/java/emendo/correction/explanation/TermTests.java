package emendo.correction.explanation;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Reads what a pattern asks of one term. {@code patterns/classes.txt} gives the notation. */
final class TermTests {
  private static final Map<String, Predicate<Term>> NAMED =
      Map.of(
          "_", Term::exists,
          "#", term -> !term.exists() || term.endsSentence(),
          "@mark", Term::isPunctuation,
          "@finite", Term::isFinite,
          "@subject", Clauses::startsAt,
          "@boundary", Clauses::isBoundary,
          "@countable", Term::isCountable,
          "@capital", Term::isCapitalised,
          "@name", Term::isName,
          "@known", Term::isKnown);

  private TermTests() {}

  static BiPredicate<Term, Difference> parse(String tests) {
    return Arrays.stream(tests.split("&"))
        .map(TermTests::one)
        .reduce(BiPredicate::and)
        .orElseThrow();
  }

  static boolean isPlainWord(String test) {
    return test.chars().allMatch(letter -> letter >= 'a' && letter <= 'z');
  }

  static BiPredicate<Term, Difference> anyOf(List<String> plainWords) {
    Set<String> words = new HashSet<>(plainWords);
    return (term, change) ->
        words.contains(term.lower()) || (words.contains(term.lemma()) && inflects(term));
  }

  private static BiPredicate<Term, Difference> one(String test) {
    if (test.length() > 1 && test.startsWith("!")) {
      return one(test.substring(1)).negate();
    }
    if (test.equals("@same")) {
      return (term, change) -> change.draft().any(old -> isSameWord(old, term));
    }
    Predicate<Term> alone = NAMED.containsKey(test) ? NAMED.get(test) : unnamed(test);
    return (term, change) -> alone.test(term);
  }

  private static boolean isSameWord(Term old, Term word) {
    return old.lower().equals(word.lower())
        || old.lemma().equals(word.lemma())
        || old.sharesLemma(word, "VB")
        || old.sharesLemma(word, "NN");
  }

  private static Predicate<Term> unnamed(String test) {
    String rest = test.substring(1);
    return switch (test.charAt(0)) {
      case '@' -> {
        WordList list = WordList.valueOf(rest);
        yield term -> term.in(list) || (term.isNoun() && list.has(term.lemma()));
      }
      case '%' -> term -> term.hasForm(rest);
      case '~' -> term -> term.lower().endsWith(rest);
      case '=' -> term -> term.lower().equals(rest) || term.tag().equals(rest);
      default ->
          Character.isUpperCase(test.charAt(0))
              ? term -> term.tag().startsWith(test)
              : term -> term.lower().equals(test) || (term.lemma().equals(test) && inflects(term));
    };
  }

  private static boolean inflects(Term term) {
    return term.tagged("VB", "MD", "NN", "JJ") || term.is("n't");
  }
}
