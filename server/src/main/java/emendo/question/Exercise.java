package emendo.question;

import emendo.text.Span;
import java.util.List;

/**
 * What the tutor set.
 *
 * @param prompt the question put to the student, or empty; what it says is common ground
 * @param alternatives other answers that are as good as the reference
 * @param optional parts of the reference that an answer may leave out
 */
public record Exercise(
    String reference, String prompt, List<String> alternatives, List<Span> optional) {
  public static Exercise of(String reference, String prompt) {
    return new Exercise(reference, prompt, List.of(), List.of());
  }
}
