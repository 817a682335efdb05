package emendo.correction.merge;

import emendo.correction.align.Region;
import emendo.correction.edit.Features;
import emendo.correction.edit.SentencePair;
import emendo.correction.edit.WordClass;
import emendo.text.Dictionary;
import emendo.text.Spelling;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;

/** Table 1 of Xue and Hwa (2014), under its own names, for two consecutive basic edits. */
final class PaperFeatures {
  private final SentencePair pair;
  private final boolean sameWordSet;

  PaperFeatures(SentencePair pair) {
    this.pair = pair;
    sameWordSet = sameWords(pair.draft(), pair.revised());
  }

  void add(Region first, Region second, Features features) {
    List<Token> removed = both(pair.removed(first), pair.removed(second));
    List<Token> added = both(pair.added(first), pair.added(second));
    Region gap = first.until(second);
    features.add("bias");
    features.add("gap-between-edits", gap.length(), gap.revisedLength());
    features.addIf(changesTense(removed, added), "tense-change");
    features.addIf(sameWords(removed, added), "word-order-error");
    features.addIf(sameWordSet, "same-word-set");
    features.add("revised-to", Features.words(added));
    addAlone("first", first, features);
    addAlone("second", second, features);
  }

  private void addAlone(String which, Region edit, Features features) {
    if (edit.length() != 1) {
      return;
    }
    Token old = pair.draft().get(edit.from());
    features.addIf(isMisspelt(old), "not-in-dict", which);
    if (edit.revisedLength() == 1) {
      Token fresh = pair.revised().get(edit.revisedFrom());
      features.addIf(Spelling.distance(old.word(), fresh.word()) == 1, "editdistance=1", which);
      features.addIf(old.tag().equals(fresh.tag()), "word-choice", which);
      features.addIf(isPreposition(old) && isPreposition(fresh), "preposition-error", which);
    }
  }

  static boolean isMisspelt(Token token) {
    return Character.isLetter(token.word().charAt(0)) && !Dictionary.isWord(token.word());
  }

  /** "swimming -> to swim", "go -> has gone": one verb, with only its helpers changed. */
  private static boolean changesTense(List<Token> removed, List<Token> added) {
    List<Token> all = both(removed, added);
    return all.stream().allMatch(token -> token.tag().matches("VB.?|MD|TO"))
        && removed.stream()
            .anyMatch(old -> added.stream().anyMatch(fresh -> old.lemma().equals(fresh.lemma())));
  }

  static boolean sameWords(List<Token> one, List<Token> other) {
    return one.size() == other.size() && sorted(one).equals(sorted(other));
  }

  private static List<String> sorted(List<Token> tokens) {
    List<String> words = new ArrayList<>();
    tokens.forEach(token -> words.add(Features.word(token)));
    words.sort(null);
    return words;
  }

  private static boolean isPreposition(Token token) {
    return WordClass.of(token) == WordClass.PREPOSITION;
  }

  private static List<Token> both(List<Token> first, List<Token> second) {
    List<Token> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
