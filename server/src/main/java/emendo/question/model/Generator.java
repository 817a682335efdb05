package emendo.question.model;

import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.List;

/** The paper's model G. */
public interface Generator {
  /** Questions about a sentence whose answer should be the span, likeliest first. */
  List<String> generate(String sentence, Span answer, Cancellation cancellation);
}
