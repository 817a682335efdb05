package emendo.correction.type;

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

  private static final List<Set<String>> IRREGULAR_FAMILIES =
      Stream.of(
              """
              advice advise, belief believe, blood bleed, breath breathe, choice choose,
              dead death die, deep depth, decide decision, describe description, food feed,
              explain explanation, fly flight, high height, hot heat, life live alive, long length,
              lose loss, proof prove, proud pride, safe save, sale sell, sing song, speak speech,
              strong strength, succeed success, think thought, true truth, wide width, young youth,
              poor poverty, angry anger, hungry hunger, practice practise, seat sit"""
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
