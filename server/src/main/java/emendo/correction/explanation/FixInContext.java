package emendo.correction.explanation;

import static emendo.correction.grammar.WordList.AUXILIARIES;
import static emendo.correction.grammar.WordList.OBJECT_PRONOUNS;
import static emendo.correction.grammar.WordList.SUBJECT_PRONOUNS;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;

/**
 * Quotes a fix in the phrase that it belongs to. A side of the phrase is quoted whole or not at
 * all, and only if the student wrote it so: one explanation must not show the answer to the next.
 */
final class FixInContext {
  private static final int MOST_TERMS = 5;

  private FixInContext() {}

  /** "arrived at the airport", for "at". */
  static Phrase around(Difference difference) {
    return difference.fix().widen(before(difference), after(difference));
  }

  /** "at the airport", for "at". */
  static Phrase onwards(Difference difference) {
    return difference.fix().widen(0, after(difference));
  }

  private static int before(Difference difference) {
    Phrase fix = difference.fix();
    // What was removed belonged to the words around it, so the draft says how far they reach.
    Term start = start(difference.present().first(), fix.before()).written().first();
    Phrase words = start.through(fix.before());
    Phrase inDraft = difference.draft().widen(words.size(), -difference.draft().size());
    return start.exists() && isQuotable(words, inDraft) ? words.size() : 0;
  }

  private static int after(Difference difference) {
    Phrase fix = difference.fix();
    Term end = end(fix.last(), fix.after()).written().last();
    Phrase words = fix.after().through(end);
    Phrase inDraft = difference.draft().widen(-difference.draft().size(), words.size());
    return end.exists() && isQuotable(words, inDraft) ? words.size() : 0;
  }

  private static boolean isQuotable(Phrase words, Phrase inDraft) {
    return words.size() <= MOST_TERMS
        && words.lower().equals(inDraft.lower())
        && words.all(term -> !term.isPunctuation() || term.continuesWord());
  }

  /**
   * Where the phrase starts, given its first changed word. Past {@code before} if it starts there.
   */
  private static Term start(Term first, Term before) {
    if (isInNounPhrase(first) && isInNounPhrase(before) && !first.tagged("DT", "PRP$")) {
      return NounPhrases.start(before.next());
    }
    if (first.isVerb() || (first.isAdverb() && first.next().isVerb())) {
      Term helper = before.next().previous(t -> t.isAdverb() || t.in(AUXILIARIES));
      return helper.in(SUBJECT_PRONOUNS) || helper.is("to", "there") ? helper : helper.next();
    }
    if (before.in(OBJECT_PRONOUNS) && before.previous().tagged("VB")) {
      return before.previous();
    }
    boolean head =
        before.tagged("VB")
            || (first.tagged("IN", "TO", "RB", "RP") && before.tagged("NN", "JJ", "RP"));
    if (!head || Clauses.startsAt(first) || Clauses.isBoundary(first)) {
      return before.next();
    }
    return before.isNoun() ? NounPhrases.start(before) : before;
  }

  /** Where the phrase ends, given its last word so far. That word, if the phrase is complete. */
  private static Term end(Term last, Term after) {
    if (last.isNoun() && !after.tagged("NN", "IN", "TO")) {
      return last;
    }
    Term word = last.next(t -> t.isAdverb() && !t.next().isPunctuation());
    if (word.isVerb()) {
      return last.isNoun()
          ? last
          : word.in(AUXILIARIES) && word.next().tagged("VB") ? word.next() : word;
    }
    if (word.tagged("IN", "TO") && !last.tagged("IN", "TO") && !Clauses.isBoundary(word)) {
      Term object = last.isNoun() && !word.is("of") ? word : end(word, word.next());
      return word.precedes(object) ? object : last;
    }
    if (Clauses.startsAt(word) && word.tagged("PRP", "EX") && !word.tagged("PRP$")) {
      return Clauses.isBoundary(last) ? word.next(Term::isAdverb) : last;
    }
    if (word.tag().equals("PRP") || word.tagged("RB", "RP")) {
      return word;
    }
    Term beforeModifiers = word.tagged("DT", "PRP$", "CD") ? word : word.previous();
    return NounPhrases.headAfter(beforeModifiers)
        .orElse(word.tagged("JJ", "CD") && !word.next().tagged("JJ", "CC") ? word : last);
  }

  private static boolean isInNounPhrase(Term term) {
    return term.tagged("NN", "JJ", "DT", "PRP$", "CD", "POS");
  }
}
