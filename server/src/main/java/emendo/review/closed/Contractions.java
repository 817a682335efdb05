package emendo.review.closed;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lets "hadn't" stand for "had not". */
final class Contractions {
  private static final Map<String, List<String>> MEANINGS =
      Map.of(
          "'s", List.of("is", "has"),
          "'d", List.of("had", "would"),
          "'ll", List.of("will", "shall"),
          "'ve", List.of("have"),
          "'re", List.of("are"),
          "'m", List.of("am"));
  private static final Map<String, String> BEFORE_NOT =
      Map.of("won't", "will", "can't", "can", "cannot", "can", "shan't", "shall");

  private Contractions() {}

  /** Each contraction as two words, of which the second may still be short: "she", "'d". */
  static List<String> expand(List<String> words) {
    return words.stream().flatMap(Contractions::expand).toList();
  }

  /** Whether two expanded words are the same, or the written one is short for the other. */
  static boolean standsFor(String written, String meant) {
    return written.equals(meant)
        || MEANINGS.getOrDefault(written, List.of()).contains(meant)
        || MEANINGS.getOrDefault(meant, List.of()).contains(written);
  }

  private static Stream<String> expand(String word) {
    if (word.equals("cannot") || word.endsWith("n't")) {
      return Stream.of(BEFORE_NOT.getOrDefault(word, word.substring(0, word.length() - 3)), "not");
    }
    int apostrophe = word.indexOf('\'');
    return apostrophe > 0 && MEANINGS.containsKey(word.substring(apostrophe))
        ? Stream.of(word.substring(0, apostrophe), word.substring(apostrophe))
        : Stream.of(word);
  }
}
