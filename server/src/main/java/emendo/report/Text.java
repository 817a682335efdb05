package emendo.report;

import emendo.text.Prose;
import emendo.workspace.Document;
import emendo.workspace.FileName;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A text that was read.
 *
 * @param path as reports print it: relative to the working folder where it can be, with slashes
 * @param paragraphs gives the paragraph number of an offset in a Word file; null in a text file
 */
public record Text(String path, Prose prose, @Nullable IntUnaryOperator paragraphs) {
  /** A handout's revision or reference, whose prose is withheld. */
  public boolean isSealed() {
    return prose.equals(Document.WITHHELD) || path.endsWith("." + FileName.SEALED);
  }
}
