package emendo.review;

import java.util.List;

/** What a review found. Spans are offsets into the source texts. */
public sealed interface Findings permits RevisionFindings, AnswerFindings {
  /** Messages about the pair as a whole. */
  List<String> notices();

  /** How many findings call for the student's attention. */
  int count();
}
