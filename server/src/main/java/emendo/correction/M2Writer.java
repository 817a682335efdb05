package emendo.correction;

import emendo.correction.Correction.Kind;
import emendo.correction.align.Document;
import emendo.text.Edit;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Writes marked corrections in the M2 format, which {@code emendo train} reads. */
public final class M2Writer {
  private static final String NOTHING = "-NONE-";

  private record Mark(int from, int to, String code, String replacement) {}

  private M2Writer() {}

  /**
   * One block for each sentence of the draft, or for several that one correction spans. M2 has no
   * way to mark spacing or what happened to a whole sentence, so those are left out, and a
   * rewritten or removed sentence with them.
   *
   * @param corrections in text order, and not overlapping
   */
  public static String write(String draft, List<Correction> corrections) {
    Document document = new Document(draft);
    List<Mark> marks = new ArrayList<>();
    boolean[] leftOut = new boolean[document.size()];
    for (Correction correction : corrections) {
      int from = document.wordsEndedBy(correction.span().start());
      int to = document.wordsStartedBefore(correction.span().end());
      if (correction.kind() == Kind.ERROR) {
        String replacement = replacement(document, from, to, correction.edit());
        if (!replacement.equals(String.join(" ", document.words(from, to)))) {
          marks.add(new Mark(from, to, correction.code(), replacement));
        }
      } else if (from < to) {
        leftOut[from] = true;
      }
    }
    StringBuilder m2 = new StringBuilder();
    int next = 0;
    for (int start = 0, end; start < document.size(); start = end) {
      int first = next;
      end = document.sentenceEnd(start + 1);
      while (next < marks.size() && belongs(marks.get(next), end, document)) {
        end = Math.max(end, document.sentenceEnd(marks.get(next++).to));
      }
      if (!leftOut[start] || next > first) {
        block(document.words(start, end), start, marks.subList(first, next), m2);
      }
    }
    return m2.toString();
  }

  /** Between two sentences, a missing mark ends the first and a missing word opens the second. */
  private static boolean belongs(Mark mark, int end, Document document) {
    boolean closes = mark.to == end && !Character.isUpperCase(mark.replacement.charAt(0));
    return mark.from < end || end == document.size() || closes;
  }

  private static String replacement(Document document, int from, int to, Edit edit) {
    Span words = from == to ? edit.span() : document.span(from, to).union(edit.span());
    Edit inside = new Edit(edit.span().shift(-words.start()), edit.replacement());
    Document mended = new Document(Edit.applyAll(words.of(document.text()), List.of(inside)));
    return String.join(" ", mended.words(0, mended.size()));
  }

  private static void block(List<String> words, int start, List<Mark> marks, StringBuilder m2) {
    m2.append("S ").append(String.join(" ", words)).append('\n');
    if (marks.isEmpty()) {
      line(-1, -1, "noop", NOTHING, m2);
    }
    for (Mark mark : marks) {
      line(
          mark.from - start,
          mark.to - start,
          mark.code.replaceAll("[|\\r\\n]", " "),
          mark.replacement,
          m2);
    }
    m2.append('\n');
  }

  private static void line(int from, int to, String code, String replacement, StringBuilder m2) {
    String place = "A " + from + " " + to;
    m2.append(String.join("|||", place, code, replacement, "REQUIRED", NOTHING, "0")).append('\n');
  }
}
