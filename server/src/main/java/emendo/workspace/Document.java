package emendo.workspace;

import emendo.text.Prose;
import emendo.workspace.word.WordProse;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One text of a pair, ready to review. */
public record Document(Source source, Prose prose) {
  /** Gives the number of an offset's paragraph in a Word file; null for a file that has lines. */
  public @Nullable IntUnaryOperator paragraphs() {
    return prose instanceof WordProse word ? word::paragraphAt : null;
  }
}
