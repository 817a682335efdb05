package emendo.workspace.word;

import emendo.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A comment in a Word file's margin.
 *
 * @param span the words that it is about; null where they are not part of the text that was read
 */
public record Comment(String id, String text, @Nullable Span span) {
  /** The author of the comments that Emendo writes, which are never read back as a tutor's. */
  public static final String EMENDO = "Emendo";
}
