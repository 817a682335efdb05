package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Says what a comma, a full stop or an apostrophe does at its place. */
final class PunctuationReasons {
  private PunctuationReasons() {}

  static Optional<Reason> any(Difference difference) {
    return LayoutReasons.any(difference)
        .or(() -> apostrophe(difference.asWritten()))
        .or(() -> sentenceEnd(difference))
        .or(() -> missingComma(difference))
        .or(() -> extraComma(difference));
  }

  /** Two sentences joined by a word, or one split where a word linked its parts. */
  static Optional<Reason> sentenceBoundary(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (!difference.isReplacement() || draft.letters().equals(fix.letters())) {
      return Optional.empty();
    }
    if (draft.first().is(".")
        && draft.first().next().exists()
        && !fix.any(Term::endsSentence)
        && !fix.words().isEmpty()) {
      return Optional.of(
          Reason.of(
              "stop.join", fix.before().written().first().through(fix.after().written().last())));
    }
    Term next = fix.first().next();
    boolean link = draft.words().size() == fix.size() && draft.words().get(0).tagged("CC");
    return link && fix.first().is(".") && fix.size() <= 2 && next.isCapitalised()
        ? Optional.of(Reason.of("stop.instead", draft.words().get(0), next.written()))
        : Optional.empty();
  }

  private static Optional<Reason> apostrophe(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (draft.is("it's") && fix.is("its")) {
      return Optional.of(Reason.of("apostrophe.its"));
    }
    Term tail = fix.last();
    if (fix.size() == 2 && tail.isClitic() && !tail.tagged("POS") && !tail.is("not")) {
      return when(draft.size() == 1, "apostrophe.short", fix);
    }
    if (!fix.isEmpty() && tail.tagged("POS") && tail.previous().isNoun()) {
      Term owner = tail.previous();
      boolean plural = tail.is("'") && owner.isPluralNoun();
      boolean time = WordList.PERIODS.has(owner.lemma()) || owner.is("today");
      return when(
          !time && tail.next().tagged("NN", "JJ"),
          plural ? "apostrophe.owners" : "apostrophe.owner",
          owner.through(tail));
    }
    return when(
        draft.last().is("'s") && fix.size() == 1 && tail.isPluralNoun(),
        "form.plural.apostrophe",
        fix);
  }

  private static Optional<Reason> sentenceEnd(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    Term mark = fix.first();
    boolean hadEnd = !draft.isEmpty() && draft.first().is(".");
    if (fix.is("?") && (hadEnd || draft.isEmpty())) {
      return Optional.of(Reason.of("stop.question"));
    }
    if (fix.is(".") && draft.is("?")) {
      return Optional.of(Reason.of("stop.statement"));
    }
    if (hadEnd && draft.size() == 2 && !mark.is(".", "!", "?") && !fix.words().isEmpty()) {
      return when(
          fix.last().is("because", "which", "although", "while", "whereas"),
          "stop.fragment",
          fix.last(),
          fix.widen(1, 0));
    }
    if (fix.isEmpty() || !mark.is(".", ";") || fix.size() > 2) {
      return Optional.empty();
    }
    Term next = mark.next();
    Phrase lastWord = draft.before().written();
    boolean complete = !lastWord.words().isEmpty() && Clauses.hasVerbBefore(mark);
    if (!draft.isEmpty() && draft.first().is(",") && complete && Clauses.startsAt(next)) {
      return Optional.of(
          Reason.of(mark.is(".") ? "stop.splice" : "stop.semicolon", lastWord, next.written()));
    }
    if (mark.is(".") && fix.size() == 2 && !hadEnd && next.isCapitalised()) {
      return Optional.of(Reason.of("stop.new", next.written()));
    }
    return when(
        fix.is(".") && (draft.isEmpty() || draft.is(",")) && !next.exists() && complete,
        "stop.missing",
        lastWord);
  }

  private static Optional<Reason> missingComma(Difference difference) {
    if (!difference.isInsertion() || !difference.fix().is(",")) {
      return Optional.empty();
    }
    Term comma = difference.fix().first();
    Term next = comma.next();
    if (next.is("which", "who") && comma.previous().tagged("NN", "JJ", "CD", "RB")) {
      return Optional.of(Reason.of("comma.extra-information", next));
    }
    if (next.is("but", "so") && Clauses.startsAt(next.next()) && Clauses.hasVerbBefore(comma)) {
      return Optional.of(Reason.of("comma.clauses", next));
    }
    Phrase two = next.through(next.next());
    if (next.is("especially", "including", "particularly")
        || two.is("such as", "for example", "for instance")) {
      return Optional.of(Reason.of("comma.detail", next.is("such", "for") ? two : next));
    }
    if (isInList(comma)) {
      return Optional.of(Reason.of("comma.list", comma.previous()));
    }
    return Clauses.sentenceUpTo(comma.previous())
        .flatMap(opening -> afterOpening(opening, comma))
        .or(() -> afterClause(comma));
  }

  /** apples[ -> ,] pears and plums */
  private static boolean isInList(Term comma) {
    Term and = comma.next(t -> t.tagged("NN", "JJ", "DT", "PRP$") || t.is(","));
    // "In the morning," and "for example," open a phrase, and are not the first of its things.
    return comma.previous().isNoun()
        && !NounPhrases.start(comma.previous()).previous().tagged("IN")
        && and.is("and", "or")
        && and.previous().isNoun()
        && and.next().tagged("NN", "JJ", "DT", "PRP$")
        && !and.next(t -> t.tagged("NN", "JJ", "DT", "PRP$")).isFinite();
  }

  /** ..., but if it rains[ -> ,] we will stay at home. */
  private static Optional<Reason> afterClause(Term comma) {
    Term opener = comma.findBefore(Clauses::isBoundary);
    boolean leads =
        opener.in(WordList.SUBORDINATORS)
            && opener.previous().is(",", "and", "but", "that", "because", "so")
            && opener.through(comma).any(Term::isFinite)
            && Clauses.startsAt(comma.next());
    return when(leads, "comma.clause", opener, comma.previous().written());
  }

  private static Optional<Reason> afterOpening(Phrase opening, Term comma) {
    Term first = opening.first();
    if (Clauses.isIntroduction(opening.last())) {
      return Optional.of(Reason.of("comma.introduction", opening));
    }
    if (opening.any(term -> term.is(","))) {
      return Optional.empty();
    }
    if (!Clauses.startsAt(comma.next()) && !comma.next().is("please")) {
      return Optional.empty();
    }
    if (opening.any(Term::isFinite)) {
      boolean dependent =
          first.in(WordList.SUBORDINATORS) || first.is("as", "after", "before", "since");
      return when(dependent, "comma.clause", first.lower(), opening.last().written());
    }
    boolean introduces = first.tagged("IN", "TO", "RB", "VBG", "JJ");
    return when(introduces && opening.size() <= 6, "comma.introduction", opening)
        .or(() -> when(introduces, "comma.opening", opening.last().written()));
  }

  private static Optional<Reason> extraComma(Difference difference) {
    if (!difference.isDeletion() || !difference.draft().is(",")) {
      return Optional.empty();
    }
    Term before = difference.fix().before();
    Term next = difference.fix().after();
    if (next.is("that", "if", "whether", "what", "how", "why") && before.tagged("VB")) {
      return when(
          next.is("that") || before.isFormOf("know", "ask", "wonder"), "comma.that", before, next);
    }
    if (next.is("who", "which", "that") && next.tagged("W") && before.isNoun()) {
      return Optional.of(Reason.of("comma.defining", next, before));
    }
    return when(
        next.isFinite() && Clauses.subjectOf(next).filter(s -> s.precedes(next)).isPresent(),
        "comma.subject",
        next.written());
  }
}
