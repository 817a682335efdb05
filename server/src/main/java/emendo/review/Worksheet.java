package emendo.review;

import emendo.review.closed.Kind;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a reference sets: one task, or several numbered ones. Spans are in the reference's prose.
 *
 * @param heading what stands before the first numbered question
 */
public record Worksheet(String heading, List<Task> tasks) {
  /**
   * One question that was set.
   *
   * @param number empty outside a worksheet
   * @param section the heading and instructions that stand before it, or empty
   * @param sure false where the prompt may have taken in a line of the answer
   * @param kind how the tutor said that it is marked; null where that is to be inferred
   */
  public record Task(
      String number,
      String section,
      String prompt,
      boolean sure,
      Span reference,
      List<String> alternatives,
      @Internal @Nullable Kind kind) {

    @Internal
    public Task {}

    public Task(
        String number,
        String section,
        String prompt,
        boolean sure,
        Span reference,
        List<String> alternatives) {
      this(number, section, prompt, sure, reference, alternatives, null);
    }
  }

  /** What a paragraph of the blank sheet is for. */
  public enum Role {
    TITLE,
    TEXT,
    QUESTION,
    ANSWER
  }

  /** A paragraph of the blank sheet. */
  public record Line(Role role, String text) {}

  public static Worksheet of(String written) {
    return WorksheetReader.read(written);
  }

  public boolean isNumbered() {
    return !tasks.get(0).number.isEmpty();
  }

  /** The questions with room for the answers, in a form that is plain text and Markdown alike. */
  public String blank() {
    return lines().stream().map(line -> line.text + "\n").collect(Collectors.joining("\n"));
  }

  /** The paragraphs of the blank sheet. */
  public List<Line> lines() {
    return WorksheetLines.of(this);
  }
}
