package emendo.question.gap;

import emendo.question.model.Situation;
import emendo.question.verdict.Verdict;
import emendo.question.verdict.Window;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;

/**
 * What to ask for: a point that falls short, or a whole phrase within one.
 *
 * @param span in the reference
 * @param wrong the words of the answer that say something else; none if it is only missing
 * @param covered the points that the answer has
 * @param urgency the log-odds that a teacher would ask for it first
 * @param begun whether the answer has anything of the reference near it
 */
@Internal
public record ReferenceGap(
    Verdict verdict,
    Span span,
    List<Span> wrong,
    List<Span> covered,
    double urgency,
    boolean begun) {
  public boolean isConflict() {
    return !wrong.isEmpty();
  }

  public ReferenceGap widenedTo(Span wider) {
    return new ReferenceGap(verdict, span.union(wider), wrong, covered, urgency, begun);
  }

  /** An answer that is beside the point is left out, or a question would take it for true. */
  public Situation situation(String prompt) {
    Window window = verdict.window();
    return new Situation(
        prompt,
        window.reference().text(),
        window.reference().toLocal(span),
        begun || isConflict() ? window.answer().text() : "",
        wrong.stream().map(window.answer()::toLocal).toList());
  }
}
