package emendo.workspace.word;

import emendo.text.BareProse;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.Collections;
import java.util.List;

/**
 * The text of a Word file, which is also its source: offsets count in it.
 *
 * @param starts where each paragraph that holds words begins
 * @param view how the file was read
 */
public record WordProse(
    String text,
    List<Integer> starts,
    List<Comment> comments,
    View view,
    @Internal List<Span> bullets,
    @Internal List<Span> highlights,
    @Internal int bodyEnd)
    implements BareProse {

  @Internal
  public WordProse {}

  public WordProse(String text, List<Integer> starts, List<Comment> comments, View view) {
    this(text, starts, comments, view, List.of(), List.of(), text.length());
  }

  /** The number of the paragraph that holds an offset, from one. */
  public int paragraphAt(int offset) {
    int found = Collections.binarySearch(starts, offset);
    return Math.max(1, found >= 0 ? found + 1 : -found - 1);
  }

  @Internal
  @Override
  public boolean isBeforeTrackedChanges() {
    return !view.undone().isEmpty();
  }
}
