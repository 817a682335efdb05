package emendo.question.gap;

import emendo.question.syntax.Clause;
import emendo.question.syntax.Nominal;
import emendo.question.syntax.Verb;
import emendo.question.words.Words;
import java.util.List;

/**
 * What kind of sentence it is.
 *
 * @param scene it describes what can be seen, as a caption does, and states no general truth
 */
record Setting(boolean scene, boolean past) {
  static Setting of(List<Clause> clauses, boolean prompted) {
    boolean past =
        clauses.stream().map(Clause::verb).anyMatch(verb -> verb != null && verb.isPast());
    return new Setting(
        !past && clauses.stream().anyMatch(clause -> isScene(clause, prompted)), past);
  }

  private static boolean showsSomeoneActing(Clause clause) {
    Nominal subject = clause.subject();
    Verb verb = clause.verb();
    return subject != null
        && subject.isAnimate()
        && verb != null
        && (verb.isProgressive() || clause.opener().matches("as|while"));
  }

  private static boolean isScene(Clause clause, boolean prompted) {
    Nominal subject = clause.subject();
    Verb verb = clause.verb();
    if (!prompted && clause.dependents().stream().anyMatch(Setting::showsSomeoneActing)) {
      return true;
    }
    if (subject == null || clause.dependent("if|because|when|so").isPresent()) {
      return false;
    }
    if (verb == null) {
      return subject.isAnimate() || !prompted;
    }
    boolean introduced =
        subject.determiner().stream()
            .anyMatch(
                word ->
                    !Words.lower(word).matches("the|every|each|all|most|his|her|their|its|my|our"));
    boolean particular =
        introduced
            || (!prompted && subject.isPerson() && Words.hasTag(subject.head(), "NN", "NNS"));
    return !Words.hasTag(verb.first(), "MD")
        && (verb.isProgressive() || (subject.isAnimate() && particular));
  }
}
