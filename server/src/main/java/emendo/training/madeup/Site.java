package emendo.training.madeup;

import emendo.text.Dictionary;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * A place in a correct sentence where a mistake may be made. Offsets count from there, and beyond
 * the sentence every word and tag is empty.
 *
 * @param wordsByTag the words met so far, each as often as it was met
 * @param history those words in order
 */
record Site(
    List<Token> sentence,
    int index,
    Map<String, List<String>> wordsByTag,
    List<String> history,
    Random random) {
  private static final Token NOTHING = new Token(Span.at(0), "", "", "");

  private Token token(int offset) {
    int at = index + offset;
    return at < 0 || at >= sentence.size() ? NOTHING : sentence.get(at);
  }

  /** The word without a capital that only opens the sentence. */
  String word(int offset) {
    Token token = token(offset);
    boolean opens =
        index + offset == 0 && !token.tag().startsWith("NNP") && !token.word().equals("I");
    return opens ? token.word().toLowerCase(Locale.ROOT) : token.word();
  }

  List<String> words(int from, int to) {
    List<String> words = new ArrayList<>();
    for (int offset = from; offset < to; offset++) {
      words.add(word(offset));
    }
    return words;
  }

  String tag(int offset) {
    return token(offset).tag();
  }

  String lemma(int offset) {
    return token(offset).lemma();
  }

  boolean tagged(int offset, String... prefixes) {
    for (String prefix : prefixes) {
      if (tag(offset).startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  boolean is(int offset, String... words) {
    return List.of(words).contains(word(offset));
  }

  boolean isClitic(int offset) {
    return word(offset).startsWith("'") || is(offset, "n't");
  }

  /** Whether the next few are whole words, with no marks among them. */
  boolean isPlain(int length) {
    return words(0, length).stream().allMatch(word -> word.matches("\\p{L}+")) && !isClitic(length);
  }

  /** Where a pronoun or a plain noun phrase ends; its start, if there is none. */
  int nounPhraseEnd(int start) {
    if (tag(start).equals("PRP")) {
      return start + 1;
    }
    int end = tagged(start, "DT", "PRP$") ? start + 1 : start;
    while (tagged(end, "JJ", "CD", "NN")) {
      end++;
    }
    return end > start && tagged(end - 1, "NN") ? end : start;
  }

  /** The word at an offset under another tag; its lemma, if it has no such form. */
  String form(int offset, String tag) {
    return Dictionary.inflect(lemma(offset), tag).stream()
        .filter(form -> !form.contains("'"))
        .findFirst()
        .orElse(lemma(offset));
  }

  String anyTagged(String tag) {
    return any(wordsByTag.getOrDefault(tag, List.of("")));
  }

  /** So many words that stood together somewhere else. */
  List<String> anyPhrase(int length) {
    int start = random.nextInt(Math.max(1, history.size() - length));
    return List.copyOf(history.subList(start, Math.min(history.size(), start + length)));
  }

  String any(String... choices) {
    return any(List.of(choices));
  }

  <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Writes these words, which spaces set apart, in place of the next few. */
  Optional<Slip> write(int length, String... words) {
    String written = String.join(" ", words).strip();
    return write(length, written.isEmpty() ? List.of() : List.of(written.split(" +")));
  }

  Optional<Slip> write(int length, List<String> written) {
    return Optional.of(new Slip(length, written));
  }

  /** Puts the words from {@code middle} to {@code end} before those up to {@code middle}. */
  Optional<Slip> swap(int middle, int end) {
    List<String> written = words(middle, end);
    written.addAll(words(0, middle));
    return middle > 0 && end > middle ? write(end, written) : Optional.empty();
  }
}
