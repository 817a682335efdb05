package emendo.report.page;

import emendo.report.page.PagePassage.Run;
import emendo.text.LineIndex;
import emendo.text.Prose;
import emendo.text.SentenceSplitter;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a text into passages short enough for their notes to stay beside them. */
final class PagePassages {
  private static final int MOST_CARDS = 4;
  private static final int WRAPPED_LINE = 55;
  private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\\R\\h*+\\R\\s*+");
  private static final Pattern LINE = Pattern.compile("(\\V*+)(\\R|\\z)");

  private final Prose prose;
  private final LineIndex sourceLines;
  private final String text;
  private final @Nullable Card[] cardAt;
  private final NavigableMap<Integer, List<Card>> byEnd = new TreeMap<>();

  PagePassages(Prose prose, List<Card> cards) {
    this.prose = prose;
    sourceLines = new LineIndex(prose.source());
    text = unwrapped(prose.text());
    cardAt = new Card[text.length()];
    cards.stream()
        .sorted(Comparator.comparingInt(card -> -card.span().length()))
        .forEach(card -> Arrays.fill(cardAt, card.span().start(), card.span().end(), card));
    cards.forEach(
        card -> byEnd.computeIfAbsent(card.span().end(), end -> new ArrayList<>()).add(card));
  }

  /** The passages of a stretch of the prose. Each note is given out once. */
  List<PagePassage> of(Span stretch) {
    List<PagePassage> passages = new ArrayList<>();
    Matcher gap = PARAGRAPH_BREAK.matcher(text).region(stretch.start(), stretch.end());
    int start = stretch.start();
    while (gap.find() && gap.end() < stretch.end()) {
      addParagraph(new Span(start, gap.start()), gap.end() - 1, passages);
      start = gap.end();
    }
    addParagraph(new Span(start, stretch.end()), stretch.end(), passages);
    return passages;
  }

  /** Notes that end between paragraphs, up to {@code reach}, go with the one before. */
  private void addParagraph(Span paragraph, int reach, List<PagePassage> passages) {
    int start = paragraph.start();
    if (cardsUpTo(reach, start) > MOST_CARDS + 1) {
      for (Span sentence : SentenceSplitter.spans(paragraph.of(text))) {
        int end = paragraph.start() + sentence.end();
        if (cardsUpTo(end, start) >= MOST_CARDS - 1
            && byEnd.subMap(end, false, reach, true).size() > 1) {
          passages.add(passage(new Span(start, end), end, start > paragraph.start()));
          start = end;
        }
      }
    }
    PagePassage last =
        passage(
            new Span(
                start, start + text.substring(start, paragraph.end()).stripTrailing().length()),
            reach,
            start > paragraph.start());
    if (!last.runs().isEmpty()) {
      passages.add(last);
    }
  }

  private int cardsUpTo(int end, int from) {
    return byEnd.subMap(from, true, end, true).values().stream().mapToInt(List::size).sum();
  }

  private PagePassage passage(Span span, int reach, boolean continued) {
    List<Run> runs = new ArrayList<>();
    int start = span.start();
    while (start < span.end() && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    for (int at = start; at <= span.end(); at++) {
      NavigableMap<Integer, List<Card>> ending =
          byEnd.subMap(span.start(), true, at == span.end() ? reach : at, true);
      if (!ending.isEmpty() || (at > start && (at == span.end() || !sameCard(start, at)))) {
        runs.add(
            new Run(
                text.substring(start, at),
                at == start ? null : cardAt[start],
                ending.values().stream().flatMap(List::stream).toList()));
        ending.clear();
        start = at;
      }
    }
    List<Card> cards =
        runs.stream()
            .flatMap(run -> run.ending().stream())
            .sorted(Comparator.comparingInt(Card::number))
            .toList();
    return new PagePassage(isHeading(span), continued, runs, cards);
  }

  private boolean sameCard(int one, int other) {
    return numberAt(one) == numberAt(other);
  }

  private int numberAt(int offset) {
    Card card = cardAt[offset];
    return card == null ? 0 : card.number();
  }

  private boolean isHeading(Span span) {
    int start = prose.toSource(span).start();
    int lineStart = start - sourceLines.place(start).column();
    return lineStart < start
        && start - lineStart < 10
        && prose.source().substring(lineStart, start).matches("#+ +");
  }

  /** Keeps the breaks after short lines, as in a letter or a poem, and no offset moves. */
  private static String unwrapped(String prose) {
    StringBuilder text = new StringBuilder(prose);
    Matcher line = LINE.matcher(prose);
    Matcher paragraphBreak = PARAGRAPH_BREAK.matcher(prose);
    while (line.find()) {
      if (line.end(1) - line.start(1) >= WRAPPED_LINE
          && !paragraphBreak.region(line.start(2), prose.length()).lookingAt()) {
        for (int i = line.start(2); i < line.end(2); i++) {
          text.setCharAt(i, ' ');
        }
      }
    }
    return text.toString();
  }
}
