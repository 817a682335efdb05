package emendo.workspace;

import emendo.review.Limits;
import emendo.text.Prose;
import emendo.text.RecentTexts;
import emendo.workspace.markdown.Markdown;
import emendo.workspace.word.OtherFormat;
import emendo.workspace.word.View;
import emendo.workspace.word.WordFile;
import java.nio.file.Path;
import java.util.Objects;

/** Reads a text in any of the formats that people write in. */
public final class Documents {
  private static final RecentTexts<Prose> MARKDOWN = new RecentTexts<>(Markdown::prose);

  private Documents() {}

  /** An essay. A Word file is read with its tracked changes accepted. */
  public static Document read(Source source) {
    return read(source, View.FINAL);
  }

  /** A reference or an answer, in which the numbers of Word's automatic lists matter. */
  public static Document readNumbered(Source source) {
    return read(source, View.NUMBERED);
  }

  /** An essay that is not on the disk. {@code name} is what a message calls it. */
  public static Document decode(Path file, String name, byte[] bytes) {
    Source source = Source.file(file);
    return source.isWord()
        ? new Document(source, new WordFile(name, bytes).prose(View.FINAL))
        : read(Source.of(file, TextFiles.decode(name, bytes)));
  }

  public static WordFile openWord(Path file) {
    return new WordFile(file.toString(), TextFiles.readBytes(file, WordFile.MOST_BYTES));
  }

  private static Document read(Source source, View view) {
    if (source.isWord()) {
      return new Document(source, openWord(Objects.requireNonNull(source.path())).prose(view));
    }
    String text = source.text() != null ? source.text() : text(source);
    Limits.checkSize(source.name(), text);
    return new Document(source, source.markdown() ? MARKDOWN.get(text) : Prose.plain(text));
  }

  private static String text(Source source) {
    Path file = Objects.requireNonNull(source.path());
    OtherFormat.of(source.name())
        .ifPresent(
            format -> {
              throw format.refuse(file.toString());
            });
    return TextFiles.read(file);
  }
}
