package emendo.question.gap;

import emendo.question.syntax.Clause;
import emendo.question.syntax.Nominal;
import emendo.question.syntax.Verb;
import emendo.question.words.Words;
import java.util.List;
import java.util.Optional;

/**
 * What kind of sentence it is.
 *
 * @param scene it describes what can be seen, as a caption does, and states no general truth
 * @param earlier the subject of the sentence before, if this one opens with a pronoun
 */
record Setting(boolean scene, boolean past, Optional<Nominal> earlier) {
  static Setting of(List<Clause> clauses, boolean prompted, Optional<Nominal> earlier) {
    boolean past =
        clauses.stream().map(Clause::verb).anyMatch(verb -> verb != null && verb.isPast())
            && clauses.stream()
                .map(Clause::verb)
                .noneMatch(verb -> verb != null && Words.hasTag(verb.first(), "VBZ", "VBP"));
    return new Setting(
        !past && clauses.stream().anyMatch(clause -> isScene(clause, prompted)), past, earlier);
  }

  /** What a pronoun that opens the sentence stands for. */
  Optional<Nominal> antecedent(Nominal pronoun) {
    return earlier.filter(
        subject ->
            pronoun.tokens().size() == 1
                && Words.lower(pronoun.head())
                    .matches(
                        subject.isPlural()
                            ? "they"
                            : (subject.isPerson() || Words.hasTag(subject.head(), "NNP"))
                                ? "he|she"
                                : "it"));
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
