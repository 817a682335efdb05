package emendo.correction.grammar;

import java.util.List;

/** Recognises a regular ending put on a word where English does something else. */
public final class Inflections {
  private Inflections() {}

  /** Whether "goed", "stoped" or "childs" is a try at this form of its word. */
  public static boolean isAttemptAt(String attempt, Term form) {
    if (form.isNoun()) {
      return form.hasForm("NNS")
          && !isPlainPlural(form)
          && builds(attempt, form, "NNS", List.of("s", "es"));
    }
    if (form.tagged("JJR", "JJS", "RBR", "RBS")) {
      return builds(attempt, form, "JJ", List.of("er", "est"));
    }
    if (!form.isVerb()) {
      return false;
    }
    if (form.hasForm("VBG")) {
      return builds(attempt, form, "VB", List.of("ing"));
    }
    if (form.hasForm("VBZ")) {
      return !isPlainPlural(form) && builds(attempt, form, "VB", List.of("s", "es"));
    }
    return (form.hasForm("VBD") || form.hasForm("VBN"))
        && builds(attempt, form, "VB", List.of("ed", "en", "d"));
  }

  private static boolean builds(String attempt, Term form, String tag, List<String> endings) {
    for (String ending : endings) {
      if (attempt.endsWith(ending)) {
        String stem = attempt.substring(0, attempt.length() - ending.length());
        if (stem.equals(form.lower())
            || form.lemmas(tag).stream().anyMatch(l -> isStemOf(stem, l))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The lemma as it is, or after one of the spelling changes that an ending can bring. */
  private static boolean isStemOf(String stem, String lemma) {
    String bare = lemma.replaceFirst("[ey]$", "");
    return stem.equals(lemma)
        || stem.equals(bare)
        || (lemma.endsWith("y") && stem.equals(bare + "i"))
        || stem.equals(bare + bare.substring(Math.max(0, bare.length() - 1)));
  }

  /** A word that only adds -s has no form to get wrong: "minuts" is a slip of spelling. */
  private static boolean isPlainPlural(Term form) {
    return form.lower().equals(form.lemma() + "s") && !form.lemma().matches(".*[oy]");
  }
}
