package emendo.workspace.markdown;

import emendo.text.Bisection;
import emendo.text.Edit;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.workspace.markdown.Segment.Kind;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The prose of a Markdown document. Its segments follow each other without gaps in both texts. */
record MarkdownProse(
    String source,
    String text,
    List<Segment> segments,
    String newline,
    List<Span> bullets,
    NavigableMap<Integer, InlineLink> links)
    implements Prose {
  private static final Pattern HARMLESS = Pattern.compile("[\\p{L}\\p{N} ,.;:?'’\"-]*");

  @Override
  public Span toSource(Span span) {
    if (text.isEmpty()) {
      return Span.at(source.length());
    }
    if (!span.isEmpty()) {
      return new Span(startOf(span.start()), endOf(span.end() - 1));
    }
    int at = span.start();
    boolean followsWord =
        at == text.length() || (at > 0 && !Tokenizer.isSpace(text.charAt(at - 1)));
    return Span.at(followsWord ? endOf(at - 1) : startOf(at));
  }

  @Override
  public Edit toSource(Edit edit) {
    Span span = edit.span();
    String replacement = edit.replacement();
    if (text.isEmpty()) {
      String apart = source.isBlank() ? "" : newline + newline;
      return new Edit(Span.at(source.length()), apart + paragraphs(replacement));
    }
    Segment segment = segments.get(indexAt(span.start()));
    if (segment.kind() == Kind.TEXT
        && segment.text().start() + 1 < span.start()
        && span.end() + 1 < segment.text().end()
        && HARMLESS.matcher(replacement).matches()) {
      return new Edit(toSource(span), replacement);
    }
    return besideHeading(edit)
        .map(at -> new Edit(Span.at(at), paragraphs(replacement)))
        .orElseGet(() -> new Fix(this, edit).inSource());
  }

  @Override
  public Optional<Edit> safelyToSource(Edit edit) {
    Span span = edit.span();
    int first = Objects.requireNonNullElse(links.lowerKey(span.start()), 0);
    return Optional.of(toSource(edit))
        .filter(
            fix ->
                links.subMap(first, true, span.end(), true).values().stream()
                    .filter(link -> link.text().touches(span))
                    .allMatch(link -> link.survives(this, edit, fix)));
  }

  /** Where whole paragraphs go that are put before or after a heading, and must not join it. */
  private Optional<Integer> besideHeading(Edit edit) {
    int at = edit.span().start();
    if (!edit.span().isEmpty()) {
      return Optional.empty();
    }
    if (edit.replacement().endsWith("\n\n") && (at == 0 || text.startsWith("\n\n", at - 2))) {
      return headingAt(at).map(Span::start);
    }
    boolean after =
        edit.replacement().startsWith("\n\n")
            && (at == text.length() || text.startsWith("\n\n", at));
    return after ? headingAt(at - 1).map(Span::end) : Optional.empty();
  }

  private Optional<Span> headingAt(int character) {
    return Optional.ofNullable(segments.get(indexAt(character)).context().heading());
  }

  private String paragraphs(String prose) {
    return Escapes.apply(prose, false).replaceAll("\\R", newline);
  }

  @Override
  public boolean isVerbatim(Span span) {
    for (int i = indexAt(span.start());
        i < segments.size() && segments.get(i).text().start() <= span.end();
        i++) {
      Segment segment = segments.get(i);
      if ((segment.kind() == Kind.VERBATIM || segment.kind() == Kind.NUMBER)
          && segment.text().overlaps(span)) {
        return true;
      }
    }
    return false;
  }

  /** The segment that holds a character of the text; past the end, the last segment. */
  int indexAt(int offset) {
    return Bisection.first(segments.size() - 1, i -> segments.get(i).text().end() > offset);
  }

  private int startOf(int character) {
    Segment segment = segments.get(indexAt(character));
    return segment.kind().isLiteral() ? segment.sourceOffset(character) : segment.source().start();
  }

  private int endOf(int character) {
    Segment segment = segments.get(indexAt(character));
    return segment.kind().isLiteral()
        ? segment.sourceOffset(character + 1)
        : segment.source().end();
  }
}
