package emendo.training.corpus;

import emendo.text.Edit;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;

/** A draft, its revision, and the corrections that someone marked to get from one to the other. */
public record MarkedText(String draft, String revised, List<Mark> marks) {

  /**
   * One marked correction.
   *
   * @param label its type in the corpus's own terms; empty where the corpus has none
   */
  public record Mark(Span span, Span revisedSpan, String label) {}

  /** A correction as a corpus gives it, before the revision exists. */
  record LabelledEdit(Edit edit, String label) {}

  /** Applies the edits in text order, leaving out any that overlaps an earlier one. */
  static MarkedText of(String draft, List<LabelledEdit> edits) {
    List<LabelledEdit> ordered = new ArrayList<>(edits);
    ordered.sort((one, other) -> one.edit.span().compareTo(other.edit.span()));
    StringBuilder revised = new StringBuilder();
    List<Mark> marks = new ArrayList<>();
    int copied = 0;
    for (LabelledEdit next : ordered) {
      Span span = next.edit.span();
      if (span.start() >= copied) {
        int start = revised.append(draft, copied, span.start()).length();
        int end = revised.append(next.edit.replacement()).length();
        marks.add(new Mark(span, new Span(start, end), next.label));
        copied = span.end();
      }
    }
    return new MarkedText(draft, revised.append(draft.substring(copied)).toString(), marks);
  }
}
