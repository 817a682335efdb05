package emendo.training.corpus;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import emendo.text.Edit;
import emendo.text.Span;
import emendo.training.corpus.MarkedText.LabelledEdit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the JSON of the BEA-2019 shared task: an essay a line, with its first annotator's edits.
 */
final class BeaReader {
  private static final String SHAPE =
      "expected {\"text\": \"...\", \"edits\": [[annotator, [[start, end, correction, type], ...]]]}";

  private BeaReader() {}

  static List<MarkedText> read(Path file, String content) {
    List<MarkedText> texts = new ArrayList<>();
    List<String> lines = content.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isBlank()) {
          texts.add(essay(JsonParser.parseString(lines.get(i)).getAsJsonObject(), file, i + 1));
        }
      } catch (JsonParseException
          | IllegalStateException
          | UnsupportedOperationException
          | IndexOutOfBoundsException
          | NumberFormatException e) {
        throw Corpus.malformed(file, i + 1, SHAPE);
      }
    }
    return texts;
  }

  private static MarkedText essay(JsonObject essay, Path file, int line) {
    if (!essay.has("text") || !essay.has("edits")) {
      throw Corpus.malformed(file, line, SHAPE);
    }
    String text = essay.get("text").getAsString();
    int length = text.codePointCount(0, text.length());
    JsonArray annotators = essay.get("edits").getAsJsonArray();
    JsonArray marked =
        annotators.isEmpty()
            ? annotators
            : annotators.get(0).getAsJsonArray().get(1).getAsJsonArray();
    List<LabelledEdit> edits = new ArrayList<>();
    for (JsonElement element : marked) {
      JsonArray edit = element.getAsJsonArray();
      int start = edit.get(0).getAsInt();
      int end = edit.get(1).getAsInt();
      if (start < 0 || end < start || end > length) {
        throw Corpus.malformed(file, line, start + " to " + end + " is not a span of the text");
      }
      // An annotator may mark a mistake and leave it unmended.
      if (!edit.get(2).isJsonNull()) {
        Span span = new Span(text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end));
        String label =
            edit.size() > 3 && !edit.get(3).isJsonNull() ? edit.get(3).getAsString() : "";
        edits.add(new LabelledEdit(new Edit(span, edit.get(2).getAsString()), label));
      }
    }
    return MarkedText.of(text, edits);
  }
}
