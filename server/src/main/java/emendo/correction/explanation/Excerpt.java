package emendo.correction.explanation;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import java.util.function.UnaryOperator;

/**
 * Quotes a fix among the words beside it. Only words that the student wrote are added, so that one
 * explanation does not show the answer to the next.
 */
final class Excerpt {
  private static final int MOST_WORDS = 4;

  private Excerpt() {}

  /** The fix with the nearest full word on each side: "arrived at the airport". */
  static Phrase around(Difference difference) {
    return difference.fix().widen(before(difference), after(difference));
  }

  /** The fix and what it leads to: "at the airport". */
  static Phrase onwards(Difference difference) {
    return difference.fix().widen(0, after(difference));
  }

  private static int before(Difference difference) {
    Term first = difference.fix().first();
    // The words before a clause say nothing about it.
    boolean opensClause =
        !difference.isDeletion()
            && (first.in(WordList.SUBORDINATORS)
                || first.is("i", "he", "she", "we", "they")
                || (first.is("it", "you") && first.next(Term::isAdverb).isFinite()));
    return opensClause ? 0 : reach(difference.draft().before(), difference.fix().before(), Term::previous);
  }

  private static int after(Difference difference) {
    return reach(difference.draft().after(), difference.fix().after(), Term::next);
  }

  private static int reach(Term inDraft, Term inRevision, UnaryOperator<Term> step) {
    Term old = inDraft;
    Term word = inRevision;
    int reach = 0;
    for (int count = 1; count <= MOST_WORDS && isShared(old, word); count++) {
      Term beyond = step.apply(word);
      if (!isJoined(word, beyond)) {
        if (isFull(word, beyond)) {
          return count;
        }
        // A quotation may start with "the" or "of", but reads badly if it ends with one.
        reach = beyond.precedes(word) || word.tagged("RB", "RP") ? count : reach;
      }
      old = step.apply(old);
      word = beyond;
    }
    return reach;
  }

  private static boolean isShared(Term old, Term word) {
    return word.exists()
        && old.lower().equals(word.lower())
        && !word.tagged("CC", "W")
        && !word.in(WordList.SUBORDINATORS)
        && (!word.isPunctuation() || word.continuesWord());
  }

  /** Whether a quotation that ended between the two would cut a written word. */
  private static boolean isJoined(Term word, Term beyond) {
    return (word.precedes(beyond) ? beyond : word).continuesWord();
  }

  private static boolean isFull(Term word, Term beyond) {
    if (word.precedes(beyond) && word.tagged("NN", "JJ", "CD")) {
      return !beyond.tagged("NN", "JJ");
    }
    if (beyond.precedes(word) && word.tagged("NN", "JJ", "DT", "PRP$")) {
      return word.tagged("DT", "PRP$") || !beyond.tagged("DT", "PRP$");
    }
    // A pronoun is quoted with its verb: "I have", "thank you".
    boolean verbBeyond = word.precedes(beyond) ? beyond.isFinite() : beyond.tagged("VB") && word.in(WordList.OBJECT_PRONOUNS);
    boolean pronoun = word.tag().equals("PRP") && !verbBeyond;
    return pronoun || word.tagged("NN", "JJ", "CD", "VB", "MD", "EX") || word.is("n't");
  }
}
