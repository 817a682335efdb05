package emendo.training.corpus;

import emendo.text.Edit;
import emendo.text.Span;
import emendo.training.corpus.MarkedText.LabelledEdit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a text from each line, marked as {@code We arrived [to -> at | Place] the airport.} */
final class BracketReader {
  private static final Pattern MARK =
      Pattern.compile("\\[([^\\[\\]]*?) ?-> ?([^\\[\\]|]*?)(?: ?\\| *([^\\[\\]|]*))?]");

  private BracketReader() {}

  static List<MarkedText> read(Path file, String content) {
    List<MarkedText> texts = new ArrayList<>();
    List<String> lines = content.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.isBlank() && !line.startsWith("#")) {
        MarkedText text = text(line);
        if (text.draft().contains("->") || text.revised().contains("->")) {
          throw Corpus.malformed(file, i + 1, "a mark is not written as [old -> new | label].");
        }
        texts.add(text);
      }
    }
    return texts;
  }

  private static MarkedText text(String line) {
    StringBuilder draft = new StringBuilder();
    List<LabelledEdit> edits = new ArrayList<>();
    Matcher mark = MARK.matcher(line);
    int copied = 0;
    while (mark.find()) {
      int start = draft.append(line, copied, mark.start()).length();
      Span span = new Span(start, draft.append(mark.group(1)).length());
      String label = mark.group(3) == null ? "" : mark.group(3).strip();
      edits.add(new LabelledEdit(new Edit(span, mark.group(2)), label));
      copied = mark.end();
    }
    return MarkedText.of(draft.append(line.substring(copied)).toString(), edits);
  }
}
