package emendo.correction.grammar;

import static emendo.correction.grammar.WordList.AUXILIARIES;
import static emendo.correction.grammar.WordList.MODALS;
import static emendo.correction.grammar.WordList.QUESTION_WORDS;
import static emendo.correction.grammar.WordList.SUBJECT_PRONOUNS;

/** Finds a verb with its auxiliaries: "has not been working". */
public final class VerbGroups {
  private VerbGroups() {}

  /** Widens a difference by the auxiliaries before it and the verbs that they lead to. */
  public static Difference around(Difference difference) {
    Phrase present = difference.present();
    Term start = present.first();
    while (start.previous(Term::isAdverb).in(AUXILIARIES)
        && start.previous(Term::isAdverb).isVerb()
        && start.through(present.first()).size() < Term.REACH) {
      start = start.previous(Term::isAdverb);
    }
    Term end = present.last();
    while (leadsToVerb(end) && present.last().through(end).size() < Term.REACH) {
      end = end.next(Term::isAdverb);
    }
    if (end.next().is("n't")) {
      end = end.next();
    }
    return difference.widen(
        start.through(present.first()).size() - 1, present.last().through(end).size() - 1);
  }

  /** Whether the term is an auxiliary, or the "not" after one, with a further verb to come. */
  public static boolean leadsToVerb(Term term) {
    return (term.in(AUXILIARIES) || term.is("not", "n't"))
        && term.next(Term::isAdverb).tagged("VB");
  }

  /**
   * The word that decides a verb's form: the nearest before it that is no adverb, or the auxiliary
   * that opens a question.
   */
  public static Term governor(Term verb) {
    Term before = verb.previous(Term::isAdverb);
    if (!before.in(SUBJECT_PRONOUNS) && !before.isNoun()) {
      return before;
    }
    Term opener = before.previous(t -> t.tagged("NN", "JJ", "DT", "PRP$") || t.is("n't"));
    boolean asks =
        opener.in(AUXILIARIES) && (opener.startsSentence() || opener.previous().in(QUESTION_WORDS));
    boolean helps =
        opener.in(MODALS)
            || opener.isFormOf("do")
            || (opener.isFormOf("have") && verb.hasForm("VBN"));
    return asks && helps ? opener : before;
  }

  /** Whether it is the base form that a modal or "do" demands: "can swim", "did you go". */
  public static boolean isBare(Term verb) {
    Term governor = governor(verb);
    boolean helped = governor.isFormOf("do") && (verb.isVerb() || governor.next().is("not", "n't"));
    return verb.hasForm("VB") && (governor.in(MODALS) || helped);
  }

  static boolean isVerb(Term term) {
    return term.isVerb() || term.in(AUXILIARIES) || (!term.isAdverb() && term.canBe("VB"));
  }
}
