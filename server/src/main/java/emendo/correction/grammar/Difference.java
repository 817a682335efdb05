package emendo.correction.grammar;

import emendo.correction.Change;
import java.util.function.BiPredicate;

/** The part of a change that differs: what the draft has, and the fix that the revision has. */
public record Difference(Phrase draft, Phrase fix) {

  /**
   * Leaves out the words that both sides share at their edges. A capital letter that only follows
   * from the change goes too: "The rich" for "Rich" is a difference of "The".
   */
  public static Difference of(Change change) {
    Difference whole = new Difference(phrase(change.draft()), phrase(change.revised()));
    Difference exact = whole.trim((a, b) -> a.text().equals(b.text()));
    if (exact.isEmpty()) {
      return whole;
    }
    Difference caseless = exact.trim(Difference::isSameWord);
    boolean marksAlone = caseless.draft.words().isEmpty() && caseless.fix.words().isEmpty();
    return marksAlone ? exact : caseless;
  }

  /** "It's" for "Is" differs by "It" alone. */
  private static boolean isSameWord(Term a, Term b) {
    return a.lower().equals(b.lower())
        || (a.isClitic() != b.isClitic()
            && a.isVerb()
            && a.tag().equals(b.tag())
            && a.lemma().equals(b.lemma()));
  }

  private static Phrase phrase(Change.Side side) {
    return new Phrase(side.sentence(), side.from(), side.to());
  }

  private Difference trim(BiPredicate<Term, Term> same) {
    int shorter = Math.min(draft.size(), fix.size());
    int head = 0;
    while (head < shorter && same.test(draft.terms().get(head), fix.terms().get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && same.test(
            draft.terms().get(draft.size() - 1 - tail), fix.terms().get(fix.size() - 1 - tail))) {
      tail++;
    }
    return head + tail == 0
        ? this
        : new Difference(draft.widen(-head, -tail), fix.widen(-head, -tail));
  }

  private boolean isEmpty() {
    return draft.isEmpty() && fix.isEmpty();
  }

  public boolean isInsertion() {
    return draft.isEmpty();
  }

  public boolean isDeletion() {
    return fix.isEmpty();
  }

  public boolean isReplacement() {
    return !draft.isEmpty() && !fix.isEmpty();
  }

  public boolean isWordForWord() {
    return draft.size() == 1 && fix.size() == 1;
  }

  /** The side that has words, of an insertion or a deletion; otherwise the fix. */
  public Phrase present() {
    return isDeletion() ? draft : fix;
  }

  /** Whether it puts one of these for the other, in either direction. */
  public boolean swaps(String one, String other) {
    return (draft.is(one) && fix.is(other)) || (draft.is(other) && fix.is(one));
  }

  /** Whether it takes -ly off a word that is an adverb without it. */
  public boolean isFlatAdverb() {
    Term before = fix.first().previous(Term::isAdverb);
    return fix.is("hard", "late", "fast")
        && draft.is(fix.lower() + "ly")
        && !fix.after().isNoun()
        && !(before.isVerb() && WordList.VERBS_BEFORE_ADJECTIVE.has(before.lemma()));
  }

  /** With the other half of any contraction that it cuts: "can't" for "ca". */
  public Difference asWritten() {
    int left = startsInWord(draft) || startsInWord(fix) ? 1 : 0;
    return new Difference(
        draft.widen(left, isNegated(draft) ? 1 : 0), fix.widen(left, isNegated(fix) ? 1 : 0));
  }

  private static boolean startsInWord(Phrase phrase) {
    return !phrase.isEmpty()
        && (phrase.first().isClitic()
            || (phrase.first().is("-") && phrase.first().continuesWord()));
  }

  private static boolean isNegated(Phrase phrase) {
    return !phrase.isEmpty() && phrase.after().isClitic() && phrase.after().is("n't", "not");
  }

  public Difference widen(int left, int right) {
    return new Difference(draft.widen(left, right), fix.widen(left, right));
  }
}
