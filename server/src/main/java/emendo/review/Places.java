package emendo.review;

import emendo.text.Bisection;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes and finds anchors in one text. It compares words, so wrapping and quotes do not matter. */
final class Places {
  private static final int CONTEXT_WORDS = 6;
  private static final int ENOUGH_CONTEXT = 4;
  private static final Pattern DIGEST = Pattern.compile("(\\w+-(\\d{1,4}))(?:-(\\d{1,6}))?");

  private final String text;
  private final Map<Anchor, Optional<Span>> found = new HashMap<>();
  private @Nullable List<Word> words;

  Places(String text) {
    this.text = text;
  }

  static List<String> wordsOf(String text) {
    return Tokenizer.words(text).stream().map(Word::text).toList();
  }

  Anchor anchor(Span span) {
    int from = first(i -> words().get(i).span().end() > span.start());
    int to =
        span.isEmpty()
            ? from
            : Math.max(from, first(i -> words().get(i).span().start() >= span.end()));
    Anchor anchor =
        new Anchor(
            slice(Math.max(0, from - CONTEXT_WORDS), from),
            slice(from, to),
            slice(to, Math.min(words().size(), to + CONTEXT_WORDS)),
            0);
    int occurrence = Math.max(0, bestFits(anchor).indexOf(spanOf(from, to)));
    return new Anchor(anchor.before(), anchor.text(), anchor.after(), occurrence);
  }

  Optional<Span> find(@Nullable Anchor anchor) {
    if (anchor == null) {
      return Optional.empty();
    }
    return found.computeIfAbsent(
        anchor,
        unused -> {
          List<Span> fits = bestFits(anchor);
          return fits.isEmpty()
              ? Optional.empty()
              : Optional.of(fits.get(Math.min(anchor.occurrence(), fits.size() - 1)));
        });
  }

  boolean isAt(@Nullable Anchor anchor, Span span) {
    return find(anchor).filter(place -> place.equals(snapped(span))).isPresent();
  }

  /** The words that a span holds or, where it holds none, the start of the next word. */
  Span snapped(Span span) {
    int from = first(i -> words().get(i).span().end() > span.start());
    int to = span.isEmpty() ? from : first(i -> words().get(i).span().start() >= span.end());
    return spanOf(from, Math.max(from, to));
  }

  /**
   * Names a span without giving its words away: how many they are, and a hash with their
   * neighbours. A repeat of all those words is numbered.
   */
  String digest(Span span) {
    int from = first(i -> words().get(i).span().end() > span.start());
    int count = Math.max(from, first(i -> words().get(i).span().start() >= span.end())) - from;
    String digest = digest(from, count);
    long earlier = IntStream.range(0, from).filter(at -> digest(at, count).equals(digest)).count();
    return earlier == 0 ? digest : digest + "-" + earlier;
  }

  private String digest(int from, int count) {
    List<Word> around =
        words().subList(Math.max(0, from - 2), Math.min(words().size(), from + count + 2));
    return HexFormat.of().toHexDigits(around.stream().map(Word::text).toList().hashCode())
        + "-"
        + count;
  }

  Optional<Span> findDigest(String digest) {
    Matcher parts = DIGEST.matcher(digest);
    if (!parts.matches()) {
      return Optional.empty();
    }
    int count = Integer.parseInt(parts.group(2));
    return IntStream.rangeClosed(0, words().size() - count)
        .filter(from -> digest(from, count).equals(parts.group(1)))
        .skip(parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)))
        .mapToObj(from -> spanOf(from, from + count))
        .findFirst();
  }

  private List<Span> bestFits(Anchor anchor) {
    List<String> before = wordsOf(anchor.before());
    List<String> own = wordsOf(anchor.text());
    List<String> after = wordsOf(anchor.after());
    int best = Math.min(ENOUGH_CONTEXT, before.size() + after.size());
    List<Span> fits = new ArrayList<>();
    for (int at = 0; at + own.size() <= words().size(); at++) {
      if (agreement(own, 0, at, 1) == own.size()) {
        int fit =
            agreement(before, before.size() - 1, at - 1, -1)
                + agreement(after, 0, at + own.size(), 1);
        if (fit > best) {
          best = fit;
          fits.clear();
        }
        if (fit == best) {
          fits.add(spanOf(at, at + own.size()));
        }
      }
    }
    return fits;
  }

  /** How many words agree in a row, walking both lists in one direction. */
  private int agreement(List<String> wanted, int wantedStart, int textStart, int step) {
    int count = 0;
    for (int i = wantedStart, j = textStart;
        i >= 0
            && i < wanted.size()
            && j >= 0
            && j < words().size()
            && wanted.get(i).equals(words().get(j).text());
        i += step, j += step) {
      count++;
    }
    return count;
  }

  private int first(IntPredicate fromHereOn) {
    return Bisection.first(words().size(), fromHereOn);
  }

  private Span spanOf(int from, int to) {
    if (from == to) {
      return Span.at(from < words().size() ? words().get(from).span().start() : text.length());
    }
    return words().get(from).span().union(words().get(to - 1).span());
  }

  private String slice(int from, int to) {
    return spanOf(from, to).of(text).replaceAll("\\s+", " ");
  }

  private List<Word> words() {
    if (words == null) {
      words = Tokenizer.words(text);
    }
    return words;
  }
}
