package emendo.workspace;

import emendo.text.BareProse;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.workspace.word.WordProse;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One text of a pair, ready to review. */
public record Document(Source source, Prose prose) {
  /** The prose of a partner that is sealed, wherever the seal is kept. */
  @Internal public static final Prose WITHHELD = new Withheld();

  private record Withheld() implements BareProse {
    @Override
    public String text() {
      return "";
    }
  }

  /** Gives the number of an offset's paragraph in a Word file; null for a file that has lines. */
  public @Nullable IntUnaryOperator paragraphs() {
    return prose instanceof WordProse word ? word::paragraphAt : null;
  }
}
