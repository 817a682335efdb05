package emendo.workspace.markdown;

import emendo.text.Tokenizer;
import emendo.workspace.markdown.Segment.Context;
import emendo.workspace.markdown.Segment.Kind;

/**
 * A word, a mark, a space or a bit of markup, as a fix moves it about.
 *
 * @param offset where it stood in the source, or {@link #NEW}
 */
record Piece(Kind kind, String text, String source, int offset, Context context) {
  static final int NEW = -1;

  boolean isProse() {
    return !text.isEmpty();
  }

  boolean isSpace() {
    return isProse() && Tokenizer.isSpace(text.charAt(0));
  }

  boolean isWord() {
    return isProse() && Character.isLetterOrDigit(text.codePointAt(0));
  }

  boolean opensLink() {
    return kind == Kind.OPENER && source.equals("[");
  }

  Piece written(String source) {
    return new Piece(kind, text, source, NEW, context);
  }
}
