package emendo.workspace.word;

import emendo.text.Span;
import java.util.List;
import java.util.Map;
import org.w3c.dom.Element;

/**
 * A document's text, and the elements that hold it.
 *
 * @param pieces each text, tab or line break within a run, in order
 * @param paragraphs those that hold words, in order
 * @param commented the words of each comment, by its id
 */
public record Layout(
    String text, List<Placed> pieces, List<Placed> paragraphs, Map<String, Span> commented) {

  /** An element, and the stretch of the text that it holds. */
  public record Placed(Element element, Span span) {}
}
