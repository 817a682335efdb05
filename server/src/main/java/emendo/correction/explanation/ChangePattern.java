package emendo.correction.explanation;

import emendo.correction.explanation.TermPattern.Walk;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.VerbGroups;
import emendo.text.Dictionary;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A kind of change among its neighbours: {@code enjoy [to VB > VBG]}. */
@FunctionalInterface
interface ChangePattern {
  Pattern PARTS = Pattern.compile("(.*?)(\\[\\[?)(.*)>(.*?)]]?(.*)");

  /** The words for each slot of a text, if the change is of this kind. */
  Optional<Map<String, String>> slots(Difference difference);

  static ChangePattern parse(String pattern, Map<String, TermPattern> classes) {
    if (pattern.startsWith("letters ")) {
      return letters(Pattern.compile(pattern.substring("letters ".length())));
    }
    Matcher parts = PARTS.matcher(pattern);
    if (!parts.matches()) {
      throw new IllegalArgumentException("No [old > new] in: " + pattern);
    }
    boolean wholeVerbs = parts.group(2).length() == 2;
    TermPattern before = TermPattern.parse(parts.group(1), classes);
    TermPattern draft = TermPattern.parse(parts.group(3), classes);
    TermPattern fix = TermPattern.parse(parts.group(4), classes);
    TermPattern after = TermPattern.parse(parts.group(5), classes);
    return difference -> {
      Difference change = wholeVerbs ? VerbGroups.around(difference) : withVerb(difference);
      if (startsInAnotherCorrection(change, difference)) {
        return Optional.empty();
      }
      Map<String, Phrase> captured = new HashMap<>();
      Phrase place = change.fix();
      boolean matches =
          covers(fix, new Walk(change, true, place, captured), place)
              && covers(draft, new Walk(change, true, change.draft(), captured), change.draft())
              && before.matches(place.before(), new Walk(change, false, null, captured), t -> true)
              && after.matches(place.after(), new Walk(change, true, null, captured), t -> true);
      return matches ? Optional.of(filled(change, captured)) : Optional.empty();
    };
  }

  /** A new "to" takes in the verb after it, and so cannot be taken for a preposition. */
  private static Difference withVerb(Difference change) {
    Phrase fix = change.fix();
    return fix.is("to") && fix.after().tag().equals("VB") ? change.widen(0, 1) : change;
  }

  /** In "[will -> would] [have -> get]", the tense is no reason for the second change. */
  private static boolean startsInAnotherCorrection(Difference widened, Difference own) {
    Term first = widened.fix().first();
    return first.precedes(own.fix().first()) && !first.is(widened.draft().first().lower());
  }

  private static boolean covers(TermPattern pattern, Walk walk, Phrase side) {
    return pattern.matches(side.first(), walk, end -> !end.precedes(side.after()));
  }

  /** Reads the change of one word as its letters: {@code real<:l>y} for "realy". */
  private static ChangePattern letters(Pattern pattern) {
    return change -> {
      if (!change.isWordForWord() || isOtherWord(change)) {
        return Optional.empty();
      }
      Matcher slip =
          pattern.matcher(LetterChange.of(change.draft().lower(), change.fix().lower()).marked());
      if (!slip.matches()) {
        return Optional.empty();
      }
      Map<String, String> slots = filled(change, Map.of());
      for (int group = 1; group <= slip.groupCount(); group++) {
        slots.put(String.valueOf(group), slip.group(group));
      }
      return Optional.of(slots);
    };
  }

  /** "clothe" for "cloth" is no slip of spelling, but "theater" for "theatre" is one. */
  private static boolean isOtherWord(Difference change) {
    return change.draft().first().isKnown() && Dictionary.isBritish(change.draft().lower());
  }

  private static Map<String, String> filled(Difference change, Map<String, Phrase> captured) {
    Map<String, Phrase> phrases = new HashMap<>(captured);
    phrases.replaceAll(
        (name, words) ->
            words.first().isClitic() || words.after().is("n't")
                ? words.first().written().first().through(words.last().written().last())
                : words);
    Difference written = change.asWritten();
    phrases.put("old", written.draft());
    phrases.put("new", written.fix());
    phrases.put("phrase", FixInContext.around(written));
    Map<String, String> slots = new HashMap<>();
    phrases.forEach(
        (name, words) -> {
          slots.put(name, words.text());
          slots.put(name + ".base", base(captured.getOrDefault(name, words)));
        });
    return slots;
  }

  /** With the first word in its base form: "look forward" for "looked forward". */
  private static String base(Phrase words) {
    return words.terms().stream()
        .map(term -> term == words.first() && inflects(term) ? term.lemma() : term.text())
        .collect(Collectors.joining(" "))
        .toLowerCase(Locale.ROOT);
  }

  private static boolean inflects(Term term) {
    return term.tagged("VB", "NN", "MD");
  }
}
