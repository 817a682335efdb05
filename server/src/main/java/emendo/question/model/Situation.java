package emendo.question.model;

import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;

/**
 * All that a question is written from.
 *
 * @param gap the span of the reference to ask for
 * @param wrong the spans of the answer that say something else, in order
 */
@Internal
public record Situation(
    String prompt, String reference, Span gap, String answer, List<Span> wrong) {}
