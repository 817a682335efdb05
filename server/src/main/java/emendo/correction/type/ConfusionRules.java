package emendo.correction.type;

import emendo.correction.grammar.CambridgeClass;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Term;
import emendo.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real word written for another that looks or sounds like it. */
final class ConfusionRules {
  private static final List<Set<String>> SOUND_ALIKES =
      Stream.of(
              """
              their there they're, to too two, your you're, whose who's, than then, of off,
              weather whether, know no now, knew new, hear here, right write, hole whole,
              peace piece, wait weight, way weigh, threw through though thought, wear where were,
              which witch, one won, our hour, buy by bye, sea see, week weak, wood would, for four,
              accept except, affect effect, lose loose, quiet quite, aloud allowed, passed past,
              sight site, break brake, board bored, plain plane, meat meet, desert dessert,
              principal principle, stationary stationery, thing think, things thinks, plains planes, fans funs"""
                  .split(",\\s+"))
          .map(words -> Set.of(words.split(" ")))
          .toList();

  private static final Pattern SILENT_LETTERS =
      Pattern.compile("(?<=[^aeiou])e$|([^aeiou])(?=\\1)");

  private ConfusionRules() {}

  static Optional<String> select(Difference difference) {
    String old = difference.draft().lower();
    String right = difference.fix().lower();
    if (areAlike(old, right)) {
      // [Their -> There] is a problem.
      return Optional.of("SX");
    }
    if (!difference.isWordForWord()) {
      return Optional.empty();
    }
    Term word = difference.fix().first();
    if (differInSilentLetter(old, right)
        && !difference.draft().first().lemma().equals(word.lemma())) {
      // I [hop -> hope] so; we had [diner -> dinner].
      return Optional.of("SX");
    }
    CambridgeClass oldClass = CambridgeClass.of(difference.draft());
    CambridgeClass wordClass = CambridgeClass.of(word);
    boolean sameKind =
        oldClass == wordClass
            && (!wordClass.isOpen()
                || difference.draft().first().hasForm(word.tag())
                || word.tagged("MD"));
    if (sameKind || wordClass.includes(difference.draft().first()) || isChoice(difference)) {
      // [in -> on] and [make -> take] are choices, however close the spellings are.
      return Optional.empty();
    }
    // a nice [prise -> prize]; [form -> from] London
    int distance = Spelling.distance(old, right);
    boolean fits =
        wordClass.admits(difference.draft().first()) || !(oldClass.isOpen() || wordClass.isOpen());
    boolean slip =
        distance == 1
            || (distance == 2 && !fits && right.length() > 4 && old.charAt(0) == right.charAt(0));
    return slip && !word.tagged("CD") ? Optional.of("SX") : Optional.empty();
  }

  /** A final e or a doubled consonant is not heard, so the writer meant the right word. */
  static boolean differInSilentLetter(String one, String other) {
    return Math.abs(one.length() - other.length()) == 1
        && Math.min(one.length(), other.length()) > 2
        && SILENT_LETTERS
            .matcher(one)
            .replaceAll("")
            .equals(SILENT_LETTERS.matcher(other).replaceAll(""));
  }

  static boolean areAlike(String one, String other) {
    return SOUND_ALIKES.stream().anyMatch(words -> words.contains(one) && words.contains(other));
  }

  private static boolean isChoice(Difference difference) {
    return difference.swaps("here", "there")
        || difference.swaps("what", "that")
        || difference.swaps("when", "then")
        || difference.swaps("it", "is");
  }
}
