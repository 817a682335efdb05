package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.text.Dictionary;
import java.util.Map;
import java.util.Optional;

/** Points to the letters that are wrong, where no rule of spelling says why. */
final class SpellingReasons {
  private static final int MOST_LETTERS = 2;
  private static final int SHORTEST_STEM = 5;

  /** Each ending, with the tag of the words that it is added to. */
  private static final Map<String, String> ENDINGS =
      Map.of("ly", "JJ", "ness", "JJ", "ful", "NN", "less", "NN", "ment", "VB", "able", "VB");

  private SpellingReasons() {}

  static Optional<Reason> letters(String code, Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (!difference.isWordForWord()) {
      return Optional.empty();
    }
    if (code.equals("SX")) {
      return Optional.of(Reason.of("spelling.confused", draft, fix));
    }
    if (!code.equals("S") && (draft.first().isKnown() || !code.matches("[DI]."))) {
      return Optional.empty();
    }
    return parts(fix.lower(), draft.lower())
        .or(() -> slip(LetterChange.of(draft.lower(), fix.lower()), draft, fix))
        .or(() -> Optional.of(Reason.of("spelling.other", draft, fix)));
  }

  /** A long word is easier to spell as a shorter one and its ending. */
  private static Optional<Reason> parts(String word, String misspelt) {
    return ENDINGS.entrySet().stream()
        .filter(ending -> word.endsWith(ending.getKey()))
        .flatMap(
            ending -> {
              String stem = word.substring(0, word.length() - ending.getKey().length());
              boolean built =
                  stem.length() >= SHORTEST_STEM
                      && Dictionary.readings(stem).stream()
                          .anyMatch(reading -> reading.tag().equals(ending.getValue()));
              return when(built, "spelling.parts", word, stem, ending.getKey(), misspelt).stream();
            })
        .findFirst();
  }

  /** The one place where two spellings differ, if there is only one. */
  private static Optional<Reason> slip(LetterChange change, Phrase draft, Phrase fix) {
    String extra = change.extra();
    String missing = change.missing();
    String letters = extra + missing;
    if (Math.max(extra.length(), missing.length()) > MOST_LETTERS || !letters.matches("[a-z]+")) {
      return Optional.empty();
    }
    if (change.isSwap()) {
      return Optional.of(Reason.of("spelling.swapped", fix, missing.charAt(0), missing.charAt(1)));
    }
    if (!extra.isEmpty() && !missing.isEmpty()) {
      return when(letters.length() < 2 * MOST_LETTERS, "spelling.letter", fix, missing, extra);
    }
    if (letters.length() == 1 && change.head().endsWith(letters)) {
      return Optional.of(
          Reason.of(extra.isEmpty() ? "spelling.double" : "spelling.single", fix, letters));
    }
    return Optional.of(
        Reason.of(extra.isEmpty() ? "spelling.missing" : "spelling.extra", fix, letters, draft));
  }
}
