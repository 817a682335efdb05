package emendo.correction.grammar;

import emendo.text.Token;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A run of terms in a sentence. An empty one still has a place, and so has neighbours. */
public final class Phrase {
  private final List<Token> sentence;
  private final int from;
  private final List<Term> terms;
  private @Nullable String lower;

  Phrase(List<Token> sentence, int from, int to) {
    this.sentence = sentence;
    this.from = from;
    Term[] run = new Term[Math.max(0, to - from)];
    for (int i = from; i < to; i++) {
      run[i - from] = new Term(sentence, i);
    }
    terms = List.of(run);
  }

  public List<Term> terms() {
    return terms;
  }

  /** Its terms without the punctuation. */
  public List<Term> words() {
    return any(Term::isPunctuation)
        ? terms.stream().filter(term -> !term.isPunctuation()).toList()
        : terms;
  }

  public int size() {
    return terms.size();
  }

  public boolean isEmpty() {
    return terms.isEmpty();
  }

  /** The first term, or the one after an empty phrase. */
  public Term first() {
    return isEmpty() ? after() : terms.get(0);
  }

  /** The last term, or the one before an empty phrase. */
  public Term last() {
    return isEmpty() ? before() : terms.get(size() - 1);
  }

  public Term before() {
    return new Term(sentence, from - 1);
  }

  public Term after() {
    return new Term(sentence, from + size());
  }

  public boolean any(Predicate<Term> test) {
    for (Term term : terms) {
      if (test.test(term)) {
        return true;
      }
    }
    return false;
  }

  public boolean all(Predicate<Term> test) {
    return !any(test.negate());
  }

  public boolean is(String... lowerCasePhrases) {
    return Arrays.asList(lowerCasePhrases).contains(lower());
  }

  public boolean in(WordList list) {
    return list.has(lower());
  }

  /** As written, with one space wherever the source has white space. */
  public String text() {
    StringBuilder text = new StringBuilder();
    for (Term term : terms) {
      if (!text.isEmpty() && !term.touchesPrevious()) {
        text.append(' ');
      }
      text.append(term.text());
    }
    return text.toString();
  }

  public String lower() {
    if (lower == null) {
      lower = size() == 1 ? first().lower() : text().toLowerCase(Locale.ROOT);
    }
    return lower;
  }

  /** Its letters and digits alone, in lower case. */
  public String letters() {
    StringBuilder letters = new StringBuilder();
    for (Term term : terms) {
      term.lower()
          .codePoints()
          .filter(Character::isLetterOrDigit)
          .forEach(letters::appendCodePoint);
    }
    return letters.toString();
  }

  /** With so many more terms at each end, or fewer for a negative number. */
  public Phrase widen(int left, int right) {
    return new Phrase(
        sentence, Math.max(0, from - left), Math.min(sentence.size(), from + size() + right));
  }

  @Override
  public String toString() {
    return text();
  }
}
