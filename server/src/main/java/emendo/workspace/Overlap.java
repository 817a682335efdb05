package emendo.workspace;

import emendo.text.Internal;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a text that someone has edited from another text altogether. */
@Internal
public final class Overlap {
  /** Texts that overlap by more than this are versions of one. */
  public static final double SAME_TEXT = 0.4;

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  private Overlap() {}

  public static boolean isSameText(String one, String other) {
    return of(one, other) > SAME_TEXT;
  }

  public static boolean isCopy(String one, String other) {
    return of(one, other) > 0.95;
  }

  /** The share of their pairs of neighbouring words that both have, from 0 to 1. */
  static double of(String one, String other) {
    return of(wordPairs(one), wordPairs(other));
  }

  public static double of(Set<String> first, Set<String> second) {
    return 2.0 * first.stream().filter(second::contains).count() / (first.size() + second.size());
  }

  public static Set<String> wordPairs(String text) {
    Set<String> pairs = new HashSet<>();
    String last = "";
    for (Matcher word = WORD.matcher(FileName.fold(text)); word.find(); ) {
      pairs.add(last + " " + word.group());
      last = word.group();
    }
    pairs.add(last + " ");
    return pairs;
  }
}
