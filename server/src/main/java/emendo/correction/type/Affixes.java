package emendo.correction.type;

import emendo.text.Dictionary;
import emendo.text.Spelling;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells words of one family by their prefixes and suffixes. */
final class Affixes {
  private static final List<String> NEGATIVE = List.of("un", "in", "im", "il", "ir", "dis", "non");
  private static final Pattern SUFFIXES =
      Pattern.compile(
          """
          (?x) (?:e|s|y|i|t|d|l|n|ly|ed|ing|er|or|al|ic|an|ful|less|ous|ive|able|ible|abl|ish|ary
          |ant|ent|ance|ence|anc|enc|ce|cy|ment|ness|ity|ion|ation|ition|ure|ur|th|ship|hood|dom
          |ist|ism|ise|ize|is|iz|ify|en|at|it|iv|age|ar|ry){0,3}""");

  private static final Pattern WHOLE_SUFFIX =
      Pattern.compile(
          "y|ly|ed|ing|er|al|ic|ical|ful|less|ous|ive|able|ant|ment|ness|ity|ation|ated|ist");
  private static final int SHORTEST_STEM = 4;

  private static final List<Set<String>> IRREGULAR_FAMILIES =
      Stream.of(
              """
              advice advise, belief believe, blood bleed, breath breathe, choice choose,
              dead death die, deep depth, decide decision, describe description, food feed,
              explain explanation, fly flight, high height, hot heat, life live alive, long length,
              lose loss, proof prove, proud pride, safe save, sale sell, sing song, speak speech,
              strong strength, succeed success, think thought, true truth, wide width, young youth,
              poor poverty, angry anger, hungry hunger, practice practise, seat sit,
              bore boring boredom, science scientific, disaster disastrous, day daily, able enable"""
                  .split(",\\s+"))
          .map(family -> Set.of(family.split(" ")))
          .toList();

  private Affixes() {}

  /** Whether two lemmas are of a family whose stem changes: "choose" and "choice". */
  static boolean areIrregularKin(String a, String b) {
    return IRREGULAR_FAMILIES.stream().anyMatch(family -> family.contains(a) && family.contains(b));
  }

  /** Whether both are one stem with suffixes: "succeed" and "successful", "happy" and "happily". */
  static boolean shareStem(String a, String b) {
    int common = Spelling.commonPrefix(a, b);
    int shortest = Math.max(3, Math.min(a.length(), b.length()) / 2 + 1);
    for (int stem = common; stem >= Math.max(shortest, common - 3); stem--) {
      if (SUFFIXES.matcher(a.substring(stem)).matches()
          && SUFFIXES.matcher(b.substring(stem)).matches()) {
        return true;
      }
    }
    return false;
  }

  /** "basical" and "basic", "crowdy" and "crowded": a whole suffix differs, not a letter of one. */
  static boolean haveOtherSuffix(String a, String b) {
    for (int stem = Spelling.commonPrefix(a, b); stem >= SHORTEST_STEM; stem--) {
      if (WHOLE_SUFFIX.matcher(a.substring(stem)).matches()
          && (stem == b.length() || WHOLE_SUFFIX.matcher(b.substring(stem)).matches())
          && Dictionary.isWord(a.substring(0, stem))
          && Spelling.distance(a, b) > 1) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is a real word with a negative prefix or a suffix. */
  static boolean isCoined(String word) {
    for (int cut = SHORTEST_STEM; cut < word.length() - 1; cut++) {
      if (WHOLE_SUFFIX.matcher(word.substring(cut)).matches()
          && Dictionary.isWord(word.substring(0, cut))) {
        return true;
      }
    }
    return NEGATIVE.stream()
        .anyMatch(
            prefix ->
                word.startsWith(prefix)
                    && word.length() >= prefix.length() + SHORTEST_STEM
                    && Dictionary.isWord(word.substring(prefix.length())));
  }

  /** "unpossible" and "impossible". */
  static boolean haveOtherNegativePrefix(String a, String b) {
    for (String prefix : NEGATIVE) {
      if (a.startsWith(prefix) && a.length() > prefix.length() + 3) {
        String stem = a.substring(prefix.length());
        if (b.endsWith(stem) && NEGATIVE.contains(b.substring(0, b.length() - stem.length()))) {
          return true;
        }
      }
    }
    return false;
  }
}
