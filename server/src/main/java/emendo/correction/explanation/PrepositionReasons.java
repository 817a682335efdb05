package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.Times;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Finds the time, or the word before, that decides a preposition. */
final class PrepositionReasons {
  private PrepositionReasons() {}

  static Optional<Reason> needed(Difference difference) {
    return difference.fix().size() == 1
        ? time(difference).or(() -> partner(difference))
        : Optional.empty();
  }

  private static Optional<Reason> time(Difference difference) {
    Term word = difference.fix().first();
    Term next = word.next();
    Phrase old = difference.draft();
    // "Until Monday" for "on Monday" is another meaning, not a broken rule.
    if (word.is("on", "in", "at") && !old.isEmpty() && !old.is("on", "in", "at")) {
      return Optional.empty();
    }
    if (isPartner(word.previous(), word)) {
      return Optional.empty();
    }
    return switch (word.lower()) {
      case "on" -> with(word, Times.day(next), "preposition.day");
      case "in" ->
          with(word, Times.monthOrYear(next), "preposition.month")
              .or(() -> with(word, Times.partOfDay(next), "preposition.part-of-day"));
      case "at" -> with(word, Times.clock(next), "preposition.clock");
      case "for" ->
          with(
              word,
              Times.length(next).filter(time -> old.isEmpty() || old.is("since", "during")),
              "preposition.length");
      case "since" ->
          with(
              word,
              Times.monthOrYear(next).or(() -> Times.day(next)).or(() -> Times.past(next)),
              "preposition.since");
      default -> Optional.empty();
    };
  }

  private static Optional<Reason> with(Term preposition, Optional<Phrase> time, String key) {
    return time.map(phrase -> Reason.of(key, preposition.through(phrase.last())));
  }

  /** It depends [of -> on] the weather. */
  private static Optional<Reason> partner(Difference difference) {
    Term word = difference.fix().first();
    Term head = word.previous();
    boolean infinitive = word.is("to") && word.next().tag().equals("VB");
    return when(
        isPartner(head, word) && !infinitive,
        difference.isInsertion() ? "preposition.partner.missing" : "preposition.partner",
        head.isVerb() && !head.tagged("VBN") ? head.lemma() : head,
        word,
        difference.draft(),
        FixInContext.onwards(difference).widen(1, 0));
  }

  private static boolean isPartner(Term head, Term preposition) {
    return WordList.DEPENDENT_PREPOSITIONS.has(head.lemma() + " " + preposition.lower())
        || WordList.DEPENDENT_PREPOSITIONS.has(head.lower() + " " + preposition.lower());
  }
}
