package emendo.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The running text of a document without its markup, and the way back to the source. */
public interface Prose {
  /** The document as it was given. */
  String source();

  /** What the pipelines read. Blocks are set apart by a blank line. */
  String text();

  /** Where a span of {@link #text} stands in {@link #source}. */
  Span toSource(Span span);

  /** The change to the source that makes an edit of {@link #text} and keeps the markup whole. */
  Edit toSource(Edit edit);

  /** The same, or nothing where the edit cannot be made without harm to the markup. */
  @Internal
  default Optional<Edit> safelyToSource(Edit edit) {
    return Optional.of(toSource(edit));
  }

  /** Whether a span of {@link #text} reaches into what no tutor corrects: code or an address. */
  default boolean isVerbatim(Span span) {
    return false;
  }

  /** Whether it is a document with its tracked changes rejected, and so its revision's draft. */
  @Internal
  default boolean isBeforeTrackedChanges() {
    return false;
  }

  /** The items of lists whose bullets or letters are formatting, and so are not in the text. */
  @Internal
  default List<Span> bullets() {
    return List.of();
  }

  /** Where the essay ends in {@link #text}, and any footnotes begin. */
  @Internal
  default int bodyEnd() {
    return text().length();
  }

  /** The characters of {@link #text} that stand within a span of {@link #source}. */
  default Span toText(Span span) {
    int[] within =
        IntStream.range(0, text().length())
            .filter(at -> span.overlaps(toSource(new Span(at, at + 1))))
            .toArray();
    return within.length == 0 ? Span.at(0) : new Span(within[0], within[within.length - 1] + 1);
  }

  static Prose plain(String text) {
    return new PlainProse(text);
  }
}
