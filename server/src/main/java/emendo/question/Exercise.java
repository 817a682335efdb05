package emendo.question;

import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;

/**
 * What the tutor set.
 *
 * @param prompt the question put to the student, or empty; what it says is common ground
 * @param alternatives other answers that are as good as the reference
 * @param optional parts of the reference that an answer may leave out
 * @param listed the items of the reference's lists, each of which is one point
 * @param passage the paragraphs of the text that the student was given to read, if any
 */
public record Exercise(
    String reference,
    String prompt,
    List<String> alternatives,
    List<Span> optional,
    @Internal List<Span> listed,
    @Internal List<String> passage) {

  @Internal
  public Exercise {}

  public Exercise(String reference, String prompt, List<String> alternatives, List<Span> optional) {
    this(reference, prompt, alternatives, optional, List.of(), List.of());
  }

  public static Exercise of(String reference, String prompt) {
    return new Exercise(reference, prompt, List.of(), List.of());
  }
}
