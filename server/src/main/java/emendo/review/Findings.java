package emendo.review;

import emendo.text.Internal;
import java.util.List;
import java.util.function.Function;

/** What a review found. Spans are offsets into the source texts. */
public sealed interface Findings permits RevisionFindings, AnswerFindings {
  /** Messages about the pair as a whole. */
  List<String> notices();

  /** How many findings call for the student's attention. */
  int count();

  /** The result of whichever function takes findings of this kind. */
  @Internal
  <T> T match(Function<RevisionFindings, T> onDraft, Function<AnswerFindings, T> onAnswer);
}
