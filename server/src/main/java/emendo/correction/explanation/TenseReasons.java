package emendo.correction.explanation;

import static emendo.correction.explanation.Wording.when;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Tense;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.Times;
import emendo.correction.grammar.VerbGroups;
import emendo.correction.grammar.WordList;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Names the tense that is needed, and the words that call for it where there are any. */
final class TenseReasons {
  private static final Set<String> WILL = Set.of("will", "'ll", "wo");
  private static final Set<String> WOULD = Set.of("would", "'d");
  private static final Set<String> CAN = Set.of("can", "ca");
  private static final Set<String> COULD = Set.of("could");

  private TenseReasons() {}

  static Optional<String> tense(Difference difference) {
    Difference groups = VerbGroups.around(difference);
    Difference written = groups.asWritten();
    Phrase verbs = groups.fix();
    if (verbs.isEmpty() || groups.draft().isEmpty()) {
      return Optional.empty();
    }
    Optional<Tense> old = Tense.of(groups.draft());
    Optional<Tense> tense = Tense.of(verbs).filter(found -> !old.equals(Optional.of(found)));
    return VerbReasons.participle(difference)
        .or(() -> modal(groups, written.fix()))
        .or(() -> tense.flatMap(t -> old.flatMap(was -> cue(was, t, groups, written.fix()))))
        .or(() -> when(swaps(groups, WILL, WOULD), "tense.would", written.fix()))
        .or(() -> when(swaps(groups, CAN, COULD), "tense.could", written.fix()))
        .or(() -> tense.map(t -> named(old, t, written)));
  }

  private static boolean swaps(Difference groups, Set<String> present, Set<String> past) {
    return groups.draft().size() == groups.fix().size()
        && (turns(groups, present, past) || turns(groups, /* from= */ past, /* to= */ present));
  }

  private static boolean turns(Difference groups, Set<String> from, Set<String> to) {
    return from.contains(groups.draft().first().lower())
        && to.contains(groups.fix().first().lower());
  }

  private static String named(Optional<Tense> old, Tense tense, Difference written) {
    return old.map(
            was -> Wording.of("tense.both", name(tense), written.fix(), name(was), written.draft()))
        .orElseGet(() -> Wording.of("tense.named", name(tense), written.fix(), written.draft()));
  }

  /** He said that he [will -> would] come. If I had time, I [will -> would] help. */
  private static Optional<String> modal(Difference groups, Phrase shown) {
    Term modal = groups.fix().first();
    if (!turns(groups, WILL, WOULD) && !turns(groups, CAN, COULD)) {
      return Optional.empty();
    }
    Term earlier = modal.findBefore(t -> t.isFinite() || t.is(".", "!", "?"));
    if (earlier.isFormOf("wish") && !earlier.through(modal).any(Clauses::isBoundary)) {
      return Optional.of(Wording.of("tense.wish", shown));
    }
    if (!earlier.tagged("VBD")) {
      return Optional.empty();
    }
    if (opener(earlier).is("if")) {
      return Optional.of(
          Wording.of("tense.unreal", earlier, modal.is("could") ? "could" : "would", shown));
    }
    boolean reported =
        WordList.VERBS_OF_REPORTING.has(earlier.lemma())
            && !earlier.through(modal).any(t -> t.isPunctuation() || t.tagged("CC"));
    return when(reported, "tense.reported", earlier, modal.is("could") ? "could" : "would", shown);
  }

  private static Optional<String> cue(Tense old, Tense tense, Difference groups, Phrase shown) {
    Phrase verbs = groups.fix();
    Term opener = opener(verbs.first());
    if (old == Tense.FUTURE && tense == Tense.PRESENT_SIMPLE) {
      return when(opener.is("if", "when", "unless"), "tense.no-will", opener.lower(), shown);
    }
    if ((old == Tense.PRESENT_CONTINUOUS && tense == Tense.PRESENT_SIMPLE)
        || (old == Tense.PAST_CONTINUOUS && tense == Tense.PAST_SIMPLE)) {
      String verb = verbs.last().lemma();
      return when(WordList.VERBS_OF_STATE.has(verb), "tense.state", verb, shown);
    }
    return switch (tense) {
      case PAST_SIMPLE, PAST_CONTINUOUS ->
          old.isPresent() ? past(tense, verbs, shown) : Optional.empty();
      case PRESENT_PERFECT, PRESENT_PERFECT_CONTINUOUS -> untilNow(old, tense, verbs, shown);
      case FUTURE ->
          Times.inClause(verbs, Times::future).map(t -> Wording.of("tense.future", t, shown));
      default -> Optional.empty();
    };
  }

  private static Optional<String> past(Tense tense, Phrase verbs, Phrase shown) {
    Term earlier = verbs.first().findBefore(t -> t.isFinite() || t.is(".", "!", "?", "\"", ":"));
    boolean story = earlier.tagged("VBD") && !opener(earlier).is("if");
    return Times.inClause(verbs, Times::past)
        .map(time -> Wording.of("tense.past", time, name(tense), shown))
        .or(() -> when(story, "tense.story", earlier, name(tense), shown));
  }

  private static Optional<String> untilNow(Tense old, Tense tense, Phrase verbs, Phrase shown) {
    if (old == Tense.PRESENT_PERFECT || old == Tense.PRESENT_PERFECT_CONTINUOUS) {
      return Optional.empty();
    }
    return Times.inClause(verbs, term -> stretch(term, old))
        .map(time -> Wording.of("tense.until-now", time, name(tense), shown));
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
    return Wording.of("term." + tense.name().toLowerCase(Locale.ROOT));
  }
}
