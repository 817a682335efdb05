package emendo.text;

import java.util.List;

/** A change to a text: what stands in {@code span} becomes {@code replacement}. */
public record Edit(Span span, String replacement) {
  /** Applies edits that are in text order and do not overlap. */
  public static String applyAll(String text, List<Edit> edits) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits) {
      result.append(text, copied, edit.span.start()).append(edit.replacement);
      copied = edit.span.end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
