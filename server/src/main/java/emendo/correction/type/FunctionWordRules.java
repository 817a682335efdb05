package emendo.correction.type;

import static emendo.correction.grammar.WordList.POSSESSIVES;

import emendo.correction.grammar.CambridgeClass;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.text.WordLists;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Determiners, quantifiers and pronouns in the wrong form, or failing to agree. */
final class FunctionWordRules {
  private static final List<Set<String>> PERSONS =
      List.of(
          Set.of("i", "me", "my", "mine"),
          Set.of("you", "your", "yours"),
          Set.of("he", "him", "his"),
          Set.of("she", "her", "hers"),
          Set.of("it", "its"),
          Set.of("we", "us", "our", "ours"),
          Set.of("they", "them", "their", "theirs"));
  private static final Set<String> THIRD_SINGULAR = WordLists.set("third_singular");
  private static final Set<String> THIRD_PLURAL = WordLists.set("third_plural");

  private FunctionWordRules() {}

  static Optional<String> select(Difference difference) {
    if (!difference.isReplacement()) {
      return Optional.empty();
    }
    return determiner(difference).or(() -> quantifier(difference)).or(() -> pronoun(difference));
  }

  private static Optional<String> determiner(Difference difference) {
    if (difference.swaps("a", "an")) {
      // [a -> an] apple
      return Optional.of("FD");
    }
    if (difference.swaps("this", "these")
        || difference.swaps("that", "those")
        || difference.swaps("this", "those")
        || difference.swaps("that", "these")) {
      // [this -> these] shoes
      return Optional.of(
          CambridgeClass.of(difference.fix()) == CambridgeClass.DETERMINER ? "AGD" : "AGA");
    }
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    boolean owner =
        draft.is("his", "her", "its", "their")
            && fix.is("his", "her", "its", "their")
            && CambridgeClass.of(fix) == CambridgeClass.DETERMINER;
    // The children lost [his -> their] ball.
    return owner ? Optional.of("AGD") : Optional.empty();
  }

  private static Optional<String> quantifier(Difference difference) {
    if (difference.swaps("much", "many")
        || difference.swaps("less", "fewer")
        || difference.swaps("little", "few")) {
      // [much -> many] people
      return Optional.of("CQ");
    }
    if (difference.swaps("another", "other")) {
      // [another -> other] people
      return Optional.of("AGQ");
    }
    // [others -> other] people
    return difference.draft().is("others") && difference.fix().is("other")
        ? Optional.of("IQ")
        : Optional.empty();
  }

  private static Optional<String> pronoun(Difference difference) {
    if (!difference.isWordForWord()) {
      return Optional.empty();
    }
    String old = difference.draft().lower();
    Term word = difference.fix().first();
    if (PERSONS.stream().anyMatch(forms -> forms.contains(old) && forms.contains(word.lower()))) {
      if (word.in(POSSESSIVES) && CambridgeClass.of(word) == CambridgeClass.DETERMINER) {
        // [you -> your] letter
        return Optional.of("DD");
      }
      // [Your -> Yours] sincerely; my friend and [me -> I] went
      return Optional.of(POSSESSIVES.has(old) && !old.equals("her") ? "DA" : "RA");
    }
    if (difference.swaps("who", "whom") || difference.swaps("one", "ones")) {
      // the red [one -> ones]
      return Optional.of("FA");
    }
    boolean disagrees =
        (THIRD_SINGULAR.contains(old) && THIRD_PLURAL.contains(word.lower()))
            || (THIRD_PLURAL.contains(old) && THIRD_SINGULAR.contains(word.lower()))
            || difference.swaps("he", "she")
            || difference.swaps("him", "her");
    // I bought shoes and wore [it -> them].
    return disagrees && CambridgeClass.of(word) == CambridgeClass.PRONOUN
        ? Optional.of("AGA")
        : Optional.empty();
  }
}
