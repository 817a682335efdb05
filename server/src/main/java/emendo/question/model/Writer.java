package emendo.question.model;

import emendo.text.Cancellation;
import emendo.text.Internal;
import java.util.List;

/** Words a question, and the start of a reply to it. */
@Internal
public interface Writer {
  /** A question, and the mean log-probability of its tokens. */
  record Draft(String text, double fluency) {}

  /** For each situation, questions whose answer should be its gap, likeliest first. */
  List<List<Draft>> write(List<Situation> situations, Cancellation cancellation);

  /** For each question, the first words of a reply from the student who wrote its answer, or "". */
  List<String> begin(List<String> questions, List<String> answers, Cancellation cancellation);
}
