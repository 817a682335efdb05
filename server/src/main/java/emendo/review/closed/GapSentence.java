package emendo.review.closed;

import emendo.text.Dictionary;
import emendo.text.Spelling;
import emendo.text.WordLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A sentence with gaps.
 *
 * @param around the words before the first gap, between the gaps and after the last
 * @param cued whether words in brackets tell the student what to fill in
 */
record GapSentence(List<List<String>> around, boolean cued) {
  static final GapSentence UNKNOWN = new GapSentence(List.of(List.of(), List.of()), false);

  private static final String LINE = "_{2,}+(?:\\h_++){0,30}+|\\.{4,}+|…[….]++|-{3,}+|\\[\\h*+]";
  private static final Pattern GAP = Pattern.compile(LINE);
  private static final Pattern CUE = Pattern.compile("\\((?!\\d)[^()]{1,40}+\\)");

  /** Three dots may also trail off, or shorten a quotation. */
  private static final Pattern DOTS = Pattern.compile("(?<![.…])(?:\\.{3}|…)(?=\\h*+[(\\p{L}])");

  /** Lines after a whole question are only room to write. */
  private static final Pattern ROOM =
      Pattern.compile(
          "(?<=[\\p{L}\\p{N})\"”][.?!:])(?:[\\s,]++(?:and\\s|\\(?[a-h\\d][.)]?\\s)?(?:"
              + LINE
              + ")){1,9}+\\W*+$");

  static boolean hasLine(String prompt) {
    return GAP.matcher(ROOM.matcher(prompt).replaceFirst("")).find();
  }

  /** The gaps are lines or, without one, words in brackets of which the key is a form. */
  static Optional<GapSentence> in(String prompt, String key) {
    String sentence = ROOM.matcher(prompt).replaceFirst("");
    boolean cued = CUE.matcher(sentence).results().anyMatch(cue -> sharesLemma(cue.group(), key));
    if (cued || !sentence.matches("(?s).*[?\"“].*")) {
      sentence = DOTS.matcher(sentence).replaceAll("__");
    }
    boolean cueIsGap = cued && !hasLine(sentence) && addsOnlyGrammar(key, sentence);
    String lined =
        CUE.matcher(sentence)
            .replaceAll(cue -> cueIsGap && sharesLemma(cue.group(), key) ? "__" : " ");
    List<List<String>> around = new ArrayList<>();
    for (String stretch : GAP.split(lined, -1)) {
      around.add(Contractions.expand(PlainWords.words(stretch)));
    }
    return around.size() < 2 ? Optional.empty() : Optional.of(new GapSentence(around, cued));
  }

  static boolean addsOnlyGrammar(String key, String sentence) {
    return Contractions.expand(PlainWords.words(key)).stream()
        .allMatch(
            word ->
                WordLists.has("finite_auxiliaries", word)
                    || WordLists.has("around_word_form", word)
                    || sharesLemma(word, sentence));
  }

  static boolean sharesLemma(String one, String other) {
    List<String> lemmas = lemmas(one);
    return lemmas(other).stream().anyMatch(lemmas::contains);
  }

  private static List<String> lemmas(String text) {
    return PlainWords.words(text).stream()
        .flatMap(word -> Dictionary.readings(word).stream())
        .map(Dictionary.Reading::lemma)
        .toList();
  }

  int gaps() {
    return around.size() - 1;
  }

  /** "She left because ___." */
  boolean endsInClause() {
    List<String> before = around.get(gaps() - 1);
    return around.get(gaps()).isEmpty()
        && !before.isEmpty()
        && WordLists.has("before_clause_gap", before.get(before.size() - 1));
  }

  /**
   * What a text may put into the gaps, given that it may copy some of the sentence around them. The
   * last reading takes the most for a copy.
   */
  List<List<String>> fillings(List<String> words) {
    List<String> before = around.get(0);
    List<String> after = around.get(gaps());
    List<List<String>> fillings = new ArrayList<>();
    for (int lead = 0; lead <= Math.min(before.size(), words.size() - 1); lead++) {
      if (!copies(words.subList(0, lead), before.subList(before.size() - lead, before.size()))) {
        continue;
      }
      for (int tail = 0; tail <= Math.min(after.size(), words.size() - lead - 1); tail++) {
        if (copies(words.subList(words.size() - tail, words.size()), after.subList(0, tail))) {
          List<String> middle = words.subList(lead, words.size() - tail);
          fillings.add(middle);
          fillings.add(withoutWordsBetween(middle));
        }
      }
    }
    return fillings;
  }

  private List<String> withoutWordsBetween(List<String> words) {
    List<String> rest = new ArrayList<>(words);
    int from = 1;
    for (List<String> between : around.subList(1, gaps())) {
      for (int at = from; at + between.size() < rest.size(); at++) {
        if (copies(rest.subList(at, at + between.size()), between)) {
          rest.subList(at, at + between.size()).clear();
          from = at + 1;
          break;
        }
      }
    }
    return rest;
  }

  /** A slip in copying is not what the item tests. */
  private static boolean copies(List<String> copy, List<String> original) {
    for (int i = 0; i < copy.size(); i++) {
      String word = original.get(i);
      if (Spelling.distance(copy.get(i), word) > (word.length() > 3 ? 1 : 0)) {
        return false;
      }
    }
    return true;
  }
}
