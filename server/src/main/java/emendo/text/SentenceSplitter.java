package emendo.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Finds sentences. A blank line always ends one and a single line break never does, so wrapping a
 * text anew changes nothing.
 */
public final class SentenceSplitter {
  private static final Set<String> STOPS = Set.of(".", "!", "?", "。", "！", "？");
  private static final Set<String> CLOSERS = Set.of("\"", "'", ")", "]", "»");
  private static final Set<String> CONTINUERS = Set.of(",", ";", ":");
  private static final Set<String> ABBREVIATIONS = Set.of("etc", "al", "approx", "Inc", "Ltd");
  private static final Set<String> OPENERS =
      Set.of(
          "The", "A", "An", "I", "It", "He", "She", "We", "They", "You", "This", "That", "These",
          "There", "In", "But", "So", "My", "If", "When", "However", "Then", "After");

  private SentenceSplitter() {}

  /** The sentences of a text, each from its first word to its last. */
  public static List<Span> spans(String text) {
    return split(text, Tokenizer.words(text)).stream()
        .map(words -> words.get(0).span().union(words.get(words.size() - 1).span()))
        .toList();
  }

  /** Groups the words of a text into sentences, none of them empty. */
  public static List<List<Word>> split(String text, List<Word> words) {
    List<List<Word>> sentences = new ArrayList<>();
    int start = 0;
    int stop = -1;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i).text();
      if (word.endsWith(".") || STOPS.contains(word) || word.equals("…")) {
        stop = i;
      } else if (!CLOSERS.contains(word)) {
        stop = -1;
      }
      if (i + 1 == words.size()
          || hasBlankLine(text, words.get(i).span().end(), words.get(i + 1).span().start())
          || (stop >= 0 && ends(words, start, stop, i + 1))) {
        sentences.add(words.subList(start, i + 1));
        start = i + 1;
        stop = -1;
      }
    }
    return sentences;
  }

  private static boolean ends(List<Word> words, int start, int stop, int next) {
    String mark = words.get(stop).text();
    String following = words.get(next).text();
    boolean spaced = words.get(next - 1).span().end() < words.get(next).span().start();
    if (STOPS.contains(following)
        || CONTINUERS.contains(following)
        || (!spaced && CLOSERS.contains(following))) {
      return false;
    }
    boolean capital = Character.isUpperCase(following.codePointAt(0));
    if (Character.isLetter(mark.charAt(0))) {
      // "at 5 p.m. We left", but "the U.S. Army" and "Dr. Watson".
      return mark.indexOf('.') == 1 && !mark.matches("e\\.g\\.|i\\.e\\.") && opens(following);
    }
    if (mark.equals(".") && stop > start) {
      String before = words.get(stop - 1).text();
      boolean initial = before.length() == 1 && Character.isUpperCase(before.charAt(0));
      if (initial && !before.equals("I")) {
        return opens(following);
      }
      if (stop == start + 1 && before.length() < 3 && Character.isDigit(before.charAt(0))) {
        return false;
      }
      if (ABBREVIATIONS.contains(before)) {
        return capital;
      }
    }
    // Learners forget the capital after a full stop; after other marks it tells.
    return capital || mark.charAt(0) > '…' || (spaced && next == stop + 1 && STOPS.contains(mark));
  }

  private static boolean opens(String word) {
    return OPENERS.contains(word);
  }

  /** Whether the white space between two words ends a paragraph. */
  public static boolean hasBlankLine(String text, Span gap) {
    return hasBlankLine(text, gap.start(), gap.end());
  }

  private static boolean hasBlankLine(String text, int from, int to) {
    int breaks = 0;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      if (c == '\u2029') {
        return true;
      }
      if (c == '\n' || (c == '\r' && text.charAt(i + 1) != '\n')) {
        breaks++;
      }
    }
    return breaks > 1;
  }
}
