package emendo.workspace.markdown;

import emendo.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of the source and what it gives to the prose, which for markup is nothing.
 *
 * @param context what holds for text that is written right after it
 */
record Segment(Kind kind, Span text, Span source, Context context) {

  enum Kind {
    /** The same characters in both. */
    TEXT,
    /** Like text, but not to be corrected: code or an address. */
    VERBATIM,
    /** An escape or an entity. */
    SYMBOL,
    /** The number of a list item. */
    NUMBER,
    LINE_BREAK,
    /** What lies between two paragraphs or list items, and may go when they are joined. */
    JOINT,
    /** What lies before any other block. */
    BOUNDARY,
    OPENER,
    CLOSER,
    /** An image, a tag or any other markup that stays where it is. */
    FIXED;

    boolean isLiteral() {
      return this == TEXT || this == VERBATIM;
    }

    boolean startsBlock() {
      return this == JOINT || this == BOUNDARY;
    }
  }

  /**
   * Where a piece of text stands.
   *
   * @param blockBreak what starts another block like this one; a space where none can start
   * @param heading the source of the heading that holds it, if one does
   */
  record Context(String blockBreak, @Nullable Span heading, boolean inTable, boolean inCode) {
    Context inline(boolean code) {
      return new Context(" ", heading, inTable, code);
    }
  }

  /** Where a place in this segment's text stands in the source. */
  int sourceOffset(int textOffset) {
    return source.start() + textOffset - text.start();
  }
}
