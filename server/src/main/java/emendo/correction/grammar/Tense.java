package emendo.correction.grammar;

import java.util.List;
import java.util.Optional;

/** The tenses that a learner knows by name. */
public enum Tense {
  PRESENT_SIMPLE,
  PRESENT_CONTINUOUS,
  PRESENT_PERFECT,
  PRESENT_PERFECT_CONTINUOUS,
  PAST_SIMPLE,
  PAST_CONTINUOUS,
  PAST_PERFECT,
  PAST_PERFECT_CONTINUOUS,
  FUTURE,
  CONDITIONAL,
  CONDITIONAL_PERFECT;

  public boolean isPresent() {
    return compareTo(PRESENT_PERFECT_CONTINUOUS) <= 0;
  }

  /** The tense of a whole verb group, unless it has none or its spelling leaves a doubt. */
  public static Optional<Tense> of(Phrase group) {
    List<Term> verbs = group.terms().stream().filter(VerbGroups::isVerb).toList();
    if (verbs.isEmpty() || group.first().is("to") || group.before().is("to")) {
      return Optional.empty();
    }
    Term first = verbs.get(0);
    if (first.is("will", "'ll", "wo", "shall")) {
      return Optional.of(FUTURE);
    }
    if (first.is("would") || (first.is("'d") && verbs.size() > 1 && !verbs.get(1).hasForm("VBN"))) {
      boolean perfect = verbs.size() > 2 && verbs.get(1).is("have", "'ve");
      return Optional.of(perfect ? CONDITIONAL_PERFECT : CONDITIONAL);
    }
    if (first.in(WordList.MODALS) || (first.is("'s") && verbs.size() > 1)) {
      return Optional.empty();
    }
    boolean past = first.hasForm("VBD");
    // "saw" and "found" are base forms too, but of other verbs.
    boolean otherVerb = past && !first.lemma().equals(first.lower());
    boolean present =
        (first.hasForm("VBP") && !otherVerb)
            || first.hasForm("VBZ")
            || first.is("'m", "'re", "'ve");
    // "compared with" is no past tense, and "have got" no perfect.
    boolean tenseless =
        (first.tag().equals("VBN") && !first.previous(Term::isAdverb).tagged("PRP"))
            || (present && verbs.size() == 2 && verbs.get(1).is("got"));
    if (past == present || tenseless) {
      return Optional.empty();
    }
    return verbs.size() == 1
        ? Optional.of(past ? PAST_SIMPLE : PRESENT_SIMPLE)
        : compound(verbs, past);
  }

  private static Optional<Tense> compound(List<Term> verbs, boolean past) {
    Term first = verbs.get(0);
    Term second = verbs.get(1);
    if (first.is("have", "has", "had", "'ve") && second.hasForm("VBN")) {
      boolean continuous = second.is("been") && verbs.size() > 2 && verbs.get(2).hasForm("VBG");
      if (continuous) {
        return Optional.of(past ? PAST_PERFECT_CONTINUOUS : PRESENT_PERFECT_CONTINUOUS);
      }
      return Optional.of(past ? PAST_PERFECT : PRESENT_PERFECT);
    }
    if (first.isFormOf("be") && second.hasForm("VBG") && !isGoingTo(second)) {
      return Optional.of(past ? PAST_CONTINUOUS : PRESENT_CONTINUOUS);
    }
    boolean simple =
        (first.isFormOf("be") && second.hasForm("VBN"))
            || (first.isFormOf("do") && second.hasForm("VB"));
    return simple ? Optional.of(past ? PAST_SIMPLE : PRESENT_SIMPLE) : Optional.empty();
  }

  /** "going to leave" is a future; "going to London" and "writing to ask" are continuous. */
  private static boolean isGoingTo(Term verb) {
    Term next = verb.next().next(Term::isAdverb);
    return verb.is("going") && verb.next().is("to") && (next.isVerb() || next.hasForm("VB"));
  }
}
