package emendo.suggestion;

import emendo.text.Spelling;
import java.util.List;
import java.util.stream.Stream;

/** What a change does, as far as that bears on the harm of a wrong one. */
enum ChangeKind {
  /** Only marks change, and perhaps the capital after them. */
  PUNCTUATION,
  /** A word takes another form or spelling, or words change places. */
  FORM,
  /** An article or a preposition comes, goes or becomes another. */
  GRAMMAR,
  /** Anything else, which may well say something that the student did not mean. */
  MEANING;

  private static final double MOST_ALIKE = 0.34;

  static ChangeKind of(ProposedChange candidate) {
    String old = WordFacts.lower(candidate.original());
    String fresh = WordFacts.lower(candidate.change().replacement());
    List<String> olds = wordsIn(old);
    List<String> news = wordsIn(fresh);
    if (olds.equals(news) && !old.equals(fresh)) {
      return PUNCTUATION;
    }
    if (String.join("", olds).equals(String.join("", news))) {
      return FORM;
    }
    List<String> changed = Stream.concat(unmatched(olds, news), unmatched(news, olds)).toList();
    boolean markForWord = olds.isEmpty() != news.isEmpty() && !old.isEmpty() && !fresh.isEmpty();
    if (markForWord || isNegative(olds) != isNegative(news)) {
      return MEANING;
    }
    if (changed.isEmpty()) {
      return FORM;
    }
    return changed.stream().allMatch(WordFacts::isArticle)
            || changed.stream().allMatch(WordFacts::isPreposition)
        ? GRAMMAR
        : MEANING;
  }

  private static List<String> wordsIn(String text) {
    return new PlainSentence(text).words().stream().filter(PlainSentence::isWord).toList();
  }

  private static Stream<String> unmatched(List<String> words, List<String> others) {
    return words.stream().filter(word -> others.stream().noneMatch(other -> areAkin(word, other)));
  }

  private static boolean areAkin(String one, String other) {
    return one.equals(other)
        || WordFacts.shareLemma(one, other)
        || (Math.max(one.length(), other.length()) > 3
            && (Spelling.difference(one, other) < MOST_ALIKE
                || Spelling.commonPrefix(one, other) > 3));
  }

  private static boolean isNegative(List<String> words) {
    return words.stream().anyMatch(word -> word.matches("no|not|never|cannot|.*n't"));
  }
}
