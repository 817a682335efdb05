package emendo.correction.explanation;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Tense;
import emendo.correction.grammar.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression over terms, which can be read in either direction from a change. {@code
 * patterns/classes.txt} gives the notation.
 */
@FunctionalInterface
interface TermPattern {

  /** Whether it matches from {@code at}, and {@code rest} accepts the first term beyond it. */
  boolean matches(Term at, Walk walk, Predicate<Term> rest);

  /**
   * One reading of a sentence.
   *
   * @param within the side of the change that the reading may not leave, if any
   * @param captured takes the words of each numbered item
   */
  record Walk(
      Difference change, boolean forwards, @Nullable Phrase within, Map<String, Phrase> captured) {

    Term after(Term term) {
      return forwards ? term.next() : term.previous();
    }

    boolean allows(Term term) {
      return within == null || term.precedes(within.after());
    }

    void capture(String number, Term first, Term beyond) {
      Phrase words = forwards ? first.through(beyond.previous()) : beyond.next().through(first);
      if (!words.isEmpty()) {
        captured.merge(number, words, Walk::union);
      }
    }

    private static Phrase union(Phrase one, Phrase other) {
      Term first = one.first().precedes(other.first()) ? one.first() : other.first();
      return first.through(one.last().precedes(other.last()) ? other.last() : one.last());
    }
  }

  /** {@code classes} are the patterns that this one may name. */
  static TermPattern parse(String items, Map<String, TermPattern> classes) {
    return sequence(
        Arrays.stream(items.split(" "))
            .filter(item -> !item.isEmpty())
            .map(item -> item(item, classes))
            .toList());
  }

  private static TermPattern item(String item, Map<String, TermPattern> classes) {
    int last = item.length() - 1;
    if (last == 0) {
      return choice(item, classes);
    }
    if (Character.isDigit(item.charAt(0)) && item.charAt(1) == ':') {
      return captured(item.substring(0, 1), item(item.substring(2), classes));
    }
    if (item.startsWith("!")) {
      TermPattern unwanted = item(item.substring(1), classes);
      return (at, walk, rest) -> !unwanted.matches(at, walk, end -> true) && rest.test(at);
    }
    return switch (item.charAt(last)) {
      case '?' -> repeated(item(item.substring(0, last), classes), 0, 1);
      case '*' -> repeated(item(item.substring(0, last), classes), 0, Term.REACH);
      case '+' -> repeated(item(item.substring(0, last), classes), 1, Term.REACH);
      default -> choices(List.of(item.split("/")), classes);
    };
  }

  /** Plain words that stand together are looked up at once, since a list of them may be long. */
  private static TermPattern choices(List<String> choices, Map<String, TermPattern> classes) {
    List<TermPattern> parsed = new ArrayList<>();
    for (int at = 0; at < choices.size(); ) {
      List<String> words = choices.stream().skip(at).takeWhile(TermTests::isPlainWord).toList();
      parsed.add(words.isEmpty() ? choice(choices.get(at), classes) : term(TermTests.anyOf(words)));
      at += Math.max(1, words.size());
    }
    return parsed.size() == 1 ? parsed.get(0) : anyOf(parsed);
  }

  private static TermPattern choice(String choice, Map<String, TermPattern> classes) {
    if (choice.contains("+")) {
      return sequence(Arrays.stream(choice.split("\\+")).map(one -> choice(one, classes)).toList());
    }
    if (choice.startsWith("$")) {
      return Objects.requireNonNull(classes.get(choice), choice);
    }
    if (choice.startsWith("<")) {
      Tense tense = Tense.valueOf(choice.substring(1));
      return (at, walk, rest) -> {
        Phrase verbs = Objects.requireNonNull(walk.within(), choice);
        Difference change = walk.change();
        return Tense.of(verbs).filter(tense::equals).isPresent()
            && !Tense.of(change.draft()).equals(Tense.of(change.fix()))
            && rest.test(verbs.after());
      };
    }
    return term(TermTests.parse(choice));
  }

  private static TermPattern term(BiPredicate<Term, Difference> test) {
    return (at, walk, rest) ->
        walk.allows(at) && test.test(at, walk.change()) && rest.test(walk.after(at));
  }

  private static TermPattern captured(String number, TermPattern words) {
    return (at, walk, rest) ->
        words.matches(
            at,
            walk,
            end -> {
              boolean matched = rest.test(end);
              if (matched) {
                walk.capture(number, at, end);
              }
              return matched;
            });
  }

  private static TermPattern anyOf(List<TermPattern> choices) {
    return (at, walk, rest) -> {
      for (TermPattern choice : choices) {
        if (choice.matches(at, walk, rest)) {
          return true;
        }
      }
      return false;
    };
  }

  private static TermPattern repeated(TermPattern one, int least, int most) {
    return (at, walk, rest) ->
        (most > 0
                && at.exists()
                && one.matches(
                    at, walk, end -> repeated(one, least - 1, most - 1).matches(end, walk, rest)))
            || (least <= 0 && rest.test(at));
  }

  private static TermPattern sequence(List<TermPattern> items) {
    if (items.size() <= 1) {
      return items.isEmpty() ? (at, walk, rest) -> rest.test(at) : items.get(0);
    }
    TermPattern left = sequence(items.subList(0, items.size() / 2));
    TermPattern right = sequence(items.subList(items.size() / 2, items.size()));
    return (at, walk, rest) ->
        walk.forwards()
            ? left.matches(at, walk, end -> right.matches(end, walk, rest))
            : right.matches(at, walk, end -> left.matches(end, walk, rest));
  }
}
