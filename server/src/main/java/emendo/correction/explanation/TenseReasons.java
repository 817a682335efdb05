package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;
import static emendo.text.LearnerText.EXPLANATIONS;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Tense;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.Times;
import emendo.correction.grammar.VerbGroups;
import java.util.Locale;
import java.util.Optional;

/** Finds the time, or the earlier verb, that calls for a tense. */
final class TenseReasons {
  private TenseReasons() {}

  static Optional<Reason> tense(Difference difference) {
    Difference groups = VerbGroups.around(difference);
    Difference written = groups.asWritten();
    Phrase verbs = groups.fix();
    if (verbs.isEmpty() || groups.draft().isEmpty()) {
      return Optional.empty();
    }
    Optional<Tense> old = Tense.of(groups.draft());
    Optional<Tense> tense = Tense.of(verbs).filter(found -> !old.equals(Optional.of(found)));
    return VerbReasons.participle(difference)
        .or(() -> tense.flatMap(t -> old.flatMap(was -> cue(was, t, groups.fix(), written.fix()))));
  }

  private static Optional<Reason> cue(Tense old, Tense tense, Phrase verbs, Phrase shown) {
    return switch (tense) {
      case PAST_SIMPLE, PAST_CONTINUOUS ->
          old.isPresent() ? past(tense, verbs, shown) : Optional.empty();
      case PRESENT_PERFECT, PRESENT_PERFECT_CONTINUOUS -> untilNow(old, tense, verbs, shown);
      case FUTURE ->
          Times.inClause(verbs, Times::future).map(t -> Reason.of("tense.future", t, shown));
      default -> Optional.empty();
    };
  }

  private static Optional<Reason> past(Tense tense, Phrase verbs, Phrase shown) {
    Term earlier = verbs.first().findBefore(t -> t.isFinite() || t.is(".", "!", "?", "\"", ":"));
    boolean story = earlier.tagged("VBD") && !opener(earlier).is("if");
    return Times.inClause(verbs, Times::past)
        .map(time -> Reason.of("tense.past", time, name(tense), shown))
        .or(() -> when(story, "tense.story", earlier, name(tense), shown));
  }

  private static Optional<Reason> untilNow(Tense old, Tense tense, Phrase verbs, Phrase shown) {
    if (old == Tense.PRESENT_PERFECT || old == Tense.PRESENT_PERFECT_CONTINUOUS) {
      return Optional.empty();
    }
    return Times.inClause(verbs, term -> stretch(term, old))
        .map(time -> Reason.of("tense.until-now", time, name(tense), shown));
  }

  /** "since 2015"; also "for five years", when the student has shown that it is still so. */
  private static Optional<Phrase> stretch(Term first, Tense old) {
    Term next = first.next();
    Optional<Phrase> time = Optional.empty();
    if (first.is("since")) {
      time = Times.monthOrYear(next).or(() -> Times.day(next)).or(() -> Times.past(next));
    } else if (first.is("for") && old.isPresent()) {
      time = Times.length(next);
    }
    return time.map(phrase -> first.through(phrase.last()));
  }

  /** The word that opens a verb's clause: "if" in "if it rains". */
  private static Term opener(Term verb) {
    return verb.findBefore(t -> Clauses.isBoundary(t) || t.isVerb());
  }

  private static String name(Tense tense) {
    return EXPLANATIONS.of("term." + tense.name().toLowerCase(Locale.ROOT));
  }
}
