package emendo.report;

import emendo.text.SentenceSplitter;
import emendo.text.Span;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Some words within their sentence, on one line. An ellipsis stands for what is cut off. */
public record Excerpt(String before, String words, String after) {
  private static final int LOOK_AROUND = 400;
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern BLOCK_END =
      Pattern.compile("(?m)^#++\\h.*+\\R|\\R(?=\\h*+(?:[-*+#]++\\h|\\||\\d{1,3}[.)]\\h))");

  /** Keeps up to {@code reach} characters on each side, and twice that of the span itself. */
  public static Excerpt of(String text, Span marked, int reach) {
    Span span = withoutOuterSpace(text, marked);
    Span before = new Span(sentenceAt(text, span.start(), span.isEmpty()).start(), span.start());
    Span after = new Span(span.end(), sentenceAt(text, span.end(), true).end());
    String words = flatten(span.of(text));
    return new Excerpt(
        tail(flatten(before.of(text)).stripLeading(), reach),
        words.length() <= 2 * reach
            ? words
            : head(words, reach) + tail(words, reach).replaceFirst("^…", " "),
        head(flatten(after.of(text)).stripTrailing(), reach));
  }

  /** A removal takes a space with it, which is no part of the mistake. */
  public static Span withoutOuterSpace(String text, Span span) {
    String words = span.of(text);
    return words.isBlank()
        ? span
        : new Span(
            span.end() - words.stripLeading().length(),
            span.start() + words.stripTrailing().length());
  }

  /** The sentence around an offset, or the offset alone where it stands between two. */
  private static Span sentenceAt(String text, int offset, boolean orEndingThere) {
    Span window = blockAt(text, offset);
    List<Span> sentences = SentenceSplitter.spans(window.of(text));
    return sentences.stream()
        .map(sentence -> sentence.shift(window.start()))
        .filter(
            sentence ->
                sentence.start() <= offset
                    && (offset < sentence.end() || (orEndingThere && offset == sentence.end())))
        .findFirst()
        .orElse(Span.at(offset));
  }

  /** The text near an offset, up to the next item of a list, row of a table or heading. */
  private static Span blockAt(String text, int offset) {
    int start = Math.max(0, offset - LOOK_AROUND);
    int end = Math.min(text.length(), offset + LOOK_AROUND);
    Matcher boundary = BLOCK_END.matcher(text).region(start, end).useAnchoringBounds(false);
    while (boundary.find()) {
      if (boundary.end() > offset) {
        return new Span(start, boundary.end());
      }
      start = boundary.end();
    }
    return new Span(start, end);
  }

  private static String flatten(String text) {
    return SPACE.matcher(text).replaceAll(" ");
  }

  private static String head(String text, int reach) {
    if (text.length() <= reach) {
      return text;
    }
    int space = text.lastIndexOf(' ', reach);
    return text.substring(0, space > 0 ? space : betweenCharacters(text, reach)) + "…";
  }

  private static String tail(String text, int reach) {
    if (text.length() <= reach) {
      return text;
    }
    int space = text.indexOf(' ', text.length() - reach - 1);
    return "…"
        + text.substring(
            space >= 0 && space < text.length() - 1
                ? space + 1
                : betweenCharacters(text, text.length() - reach));
  }

  private static int betweenCharacters(String text, int offset) {
    return Character.isLowSurrogate(text.charAt(offset)) ? offset - 1 : offset;
  }
}
