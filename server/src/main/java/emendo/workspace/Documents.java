package emendo.workspace;

import emendo.review.Limits;
import emendo.text.Prose;
import emendo.workspace.markdown.Markdown;
import java.util.Objects;

/** Reads a text in any of the formats that people write in. */
public final class Documents {
  private Documents() {}

  public static Document read(Source source) {
    String text =
        source.text() != null
            ? source.text()
            : TextFiles.read(Objects.requireNonNull(source.path()));
    Limits.checkSize(source.name(), text);
    return new Document(source, source.markdown() ? Markdown.prose(text) : Prose.plain(text));
  }
}
