package emendo.correction.grammar;

import emendo.text.Dictionary;
import emendo.text.Dictionary.Countability;
import emendo.text.Dictionary.Reading;
import emendo.text.Token;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A token at its place in a sentence. A place beyond either end is a term too, with no text and no
 * tag, so a rule can look around without checking bounds.
 */
public final class Term {
  /** How far a rule may look along a sentence, which keeps its cost flat on endless ones. */
  public static final int REACH = 30;

  /** What a search finds when it finds nothing. */
  static final Term NONE = new Term(List.of(), 0);

  private final List<Token> sentence;
  private final int index;
  private final @Nullable Token token;
  private final String lower;
  private @Nullable List<Reading> readings;

  Term(List<Token> sentence, int index) {
    this.sentence = sentence;
    this.index = index;
    token = index >= 0 && index < sentence.size() ? sentence.get(index) : null;
    lower = token == null ? "" : token.word().toLowerCase(Locale.ROOT);
  }

  public boolean exists() {
    return token != null;
  }

  public String text() {
    return token == null ? "" : token.word();
  }

  public String lower() {
    return lower;
  }

  public String tag() {
    return token == null ? "" : token.tag();
  }

  public String lemma() {
    return token == null ? "" : token.lemma();
  }

  public Term previous() {
    return new Term(sentence, index - 1);
  }

  public Term next() {
    return new Term(sentence, index + 1);
  }

  /** The nearest term to the left that is not skipped. */
  public Term previous(Predicate<Term> skipped) {
    return nearest(-1, skipped);
  }

  /** The nearest term to the right that is not skipped. */
  public Term next(Predicate<Term> skipped) {
    return nearest(1, skipped);
  }

  private Term nearest(int step, Predicate<Term> skipped) {
    for (int distance = 1; distance <= REACH; distance++) {
      Term term = new Term(sentence, index + step * distance);
      if (!term.exists() || !skipped.test(term)) {
        return term;
      }
    }
    return NONE;
  }

  /** The nearest term to the left that passes the test, or one that does not exist. */
  public Term findBefore(Predicate<Term> test) {
    return previous(test.negate());
  }

  /** The nearest term to the right that passes the test, or one that does not exist. */
  public Term findAfter(Predicate<Term> test) {
    return next(test.negate());
  }

  /** The words from this one to {@code last}, both included. */
  public Phrase through(Term last) {
    return new Phrase(sentence, Math.max(index, 0), Math.min(last.index + 1, sentence.size()));
  }

  /** The word as it is written, which may be several terms: "can't", "brother's", "T-shirt". */
  public Phrase written() {
    Term first = continuesWord() ? previous(Term::continuesWord) : this;
    Term last = next().continuesWord() ? findAfter(term -> !term.next().continuesWord()) : this;
    return first.exists() && last.exists() ? first.through(last) : through(this);
  }

  /** Whether it belongs to the same written word as the term before. */
  public boolean continuesWord() {
    boolean hyphen =
        is("-") ? next().touchesPrevious() : previous().is("-") && previous().touchesPrevious();
    return isClitic() || (hyphen && touchesPrevious());
  }

  public boolean precedes(Term other) {
    return index < other.index;
  }

  /** Whether no space stands between this term and the one before. */
  public boolean touchesPrevious() {
    return token != null
        && index > 0
        && sentence.get(index - 1).span().end() == token.span().start();
  }

  public boolean is(String... lowerCaseWords) {
    return Arrays.asList(lowerCaseWords).contains(lower);
  }

  public boolean in(WordList list) {
    return list.has(lower);
  }

  public boolean isFormOf(String... lemmas) {
    return List.of(lemmas).contains(lemma());
  }

  /** Whether the tagger's tag starts with one of these. */
  public boolean tagged(String... prefixes) {
    for (String prefix : prefixes) {
      if (tag().startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  public boolean isPunctuation() {
    return exists()
        && (lower.isEmpty() || !Character.isLetterOrDigit(lower.charAt(0)))
        && lower.codePoints().noneMatch(Character::isLetterOrDigit);
  }

  public boolean isVerb() {
    return tagged("VB", "MD");
  }

  public boolean isNoun() {
    return tagged("NN");
  }

  public boolean isPluralNoun() {
    return tagged("NNS", "NNPS");
  }

  public boolean isAdverb() {
    return tagged("RB");
  }

  public boolean isAdjective() {
    return tagged("JJ");
  }

  /** Whether it is a verb with a tense of its own, as a clause needs. */
  public boolean isFinite() {
    return tagged("VBD", "VBZ", "VBP", "MD");
  }

  /** Whether it is the tail of a contraction or a possessive: "n't", "'s". */
  public boolean isClitic() {
    return touchesPrevious()
        && (is("n't", "'s", "'re", "'ve", "'ll", "'d", "'m")
            || (is("not") && previous().is("can")));
  }

  public boolean isCapitalised() {
    return exists() && Character.isUpperCase(text().codePointAt(0));
  }

  /** Whether it has its capital letter as a name, and not for some other reason. */
  public boolean isName() {
    return tagged("NNP")
        && isCapitalised()
        && (!isKnown() || Dictionary.isAlwaysCapitalised(text()));
  }

  public boolean startsSentence() {
    Term previous = previous(term -> term.is("\"", "'", "("));
    return !previous.exists() || previous.endsSentence();
  }

  public boolean endsSentence() {
    return is(".", "!", "?");
  }

  /** Whether the dictionary has it, or it is a number, a mark or a piece of a contraction. */
  public boolean isKnown() {
    return !readings().isEmpty()
        || in(WordList.AUXILIARIES)
        || lower.codePoints().noneMatch(Character::isLetter)
        || Dictionary.isWord(text());
  }

  /** Whether the dictionary allows a tag with this prefix, whatever the tagger chose. */
  public boolean canBe(String prefix) {
    return readings().stream().anyMatch(reading -> reading.tag().startsWith(prefix));
  }

  /** Whether the dictionary allows exactly this tag. */
  public boolean hasForm(String tag) {
    return readings().stream().anyMatch(reading -> reading.tag().equals(tag));
  }

  /** Its lemmas as a word whose tag has this prefix. */
  public List<String> lemmas(String prefix) {
    return readings().stream()
        .filter(reading -> reading.tag().startsWith(prefix))
        .map(Reading::lemma)
        .distinct()
        .toList();
  }

  public boolean sharesLemma(Term other, String prefix) {
    return lemmas(prefix).stream().anyMatch(other.lemmas(prefix)::contains);
  }

  /** Whether it is a singular noun that the dictionary only ever counts. */
  public boolean isCountable() {
    return hasForm("NN")
        && !in(WordList.UNCOUNTABLE)
        && readings().stream().allMatch(r -> r.countability() == Countability.COUNTABLE);
  }

  @Override
  public String toString() {
    return text();
  }

  private List<Reading> readings() {
    if (readings == null) {
      readings = Dictionary.readings(text());
    }
    return readings;
  }
}
