package emendo.lsp.protocol;

import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.LineIndex;
import emendo.text.Span;
import java.util.List;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;

/** A document as the editor holds it. {@code uri} is in the editor's own spelling. */
@Internal
public record Buffer(String uri, boolean markdown, int version, String text) {
  public Buffer edited(int newVersion, List<TextDocumentContentChangeEvent> changes) {
    String result = text;
    for (TextDocumentContentChangeEvent change : changes) {
      Span span =
          change.getRange() == null
              ? new Span(0, result.length())
              : Ranges.span(new LineIndex(result), change.getRange());
      result = Edit.applyAll(result, List.of(new Edit(span, change.getText())));
    }
    return new Buffer(uri, markdown, newVersion, result);
  }
}
