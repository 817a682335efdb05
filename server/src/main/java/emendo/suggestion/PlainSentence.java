package emendo.suggestion;

import emendo.text.Edit;
import emendo.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A sentence as the sources read it: on one line, with single spaces, straight quotes and composed
 * accents. So its layout changes no suggestion, and it is the key under which results are kept.
 */
final class PlainSentence {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+(?:'\\p{L}+)*|\\S");
  private static final Pattern CLINGS_TO_LEFT = Pattern.compile("[,.;:!?'-].*");

  private final String text;
  private final List<Span> spans;
  private final List<String> words;

  PlainSentence(String text) {
    this.text = text;
    spans = WORD.matcher(text).results().map(word -> new Span(word.start(), word.end())).toList();
    words = spans.stream().map(span -> span.of(text)).toList();
  }

  String text() {
    return text;
  }

  /** Words, with their apostrophes, and single marks. */
  List<String> words() {
    return words;
  }

  /** Empty before the first word and after the last. */
  String word(int index) {
    return index >= 0 && index < words.size() ? words.get(index) : "";
  }

  /** From the first of the words to the last; with none, the end of the word before. */
  Span span(int from, int to) {
    return from < to
        ? spans.get(from).union(spans.get(to - 1))
        : Span.at(from == 0 ? 0 : spans.get(from - 1).end());
  }

  String original(WordChange change) {
    return span(change.from(), change.to()).of(text);
  }

  /** What an edit of the text does to the words; nothing if it changes only spaces. */
  Optional<WordChange> changeOf(Edit edit) {
    PlainSentence after = new PlainSentence(Edit.applyAll(text, List.of(edit)));
    int size = words.size();
    int newSize = after.words.size();
    int shared = Math.min(size, newSize);
    int head = 0;
    while (head < shared && word(head).equals(after.word(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shared && word(size - 1 - tail).equals(after.word(newSize - 1 - tail))) {
      tail++;
    }
    return words.equals(after.words)
        ? Optional.empty()
        : Optional.of(
            new WordChange(head, size - tail, after.span(head, newSize - tail).of(after.text)));
  }

  /** The edit of the text that makes a change, with the spaces that it needs. */
  Edit editOf(WordChange change) {
    Span own = span(change.from(), change.to());
    int before = span(change.from(), change.from()).end();
    int after = change.to() < spans.size() ? spans.get(change.to()).start() : text.length();
    String replacement = change.replacement();
    boolean wordFollows = isWord(word(change.to()));
    if (change.isInsertion() && !clings(replacement) && wordFollows) {
      boolean cramped = before == after && word(change.from() - 1).matches("[,.;:!?]");
      return new Edit(Span.at(after), (cramped ? " " : "") + replacement + " ");
    }
    if (change.isDeletion()
        && own.end() < after
        && (before < own.start() || isWord(own.of(text)))) {
      return new Edit(new Span(own.start(), after), "");
    }
    boolean spaceBefore =
        change.isInsertion()
            || clings(own.of(text))
            || (before == own.start() && isWord(word(change.from() - 1)));
    boolean attaches = change.isDeletion() || clings(replacement);
    boolean cramped = own.end() == after && wordFollows && change.from() > 0;
    boolean hyphen = replacement.endsWith("-");
    return new Edit(
        new Span(attaches || spaceBefore ? before : own.start(), hyphen ? after : own.end()),
        (spaceBefore && !attaches && change.from() > 0 ? " " : "")
            + replacement
            + (cramped && !hyphen ? " " : ""));
  }

  static boolean isWord(String text) {
    return !text.isEmpty() && Character.isLetterOrDigit(text.codePointAt(0));
  }

  private static boolean clings(String words) {
    return CLINGS_TO_LEFT.matcher(words).matches();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PlainSentence sentence && text.equals(sentence.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
