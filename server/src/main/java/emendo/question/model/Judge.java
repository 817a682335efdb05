package emendo.question.model;

import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;
import java.util.Optional;

/** Reads a reference and an answer for their meaning. All scores are log-odds. */
@Internal
public interface Judge {
  /**
   * What an answer does with one word of the reference.
   *
   * @param opensGap a missing phrase starts with it
   * @param closesGap a missing phrase ends with it
   * @param askedFirst it is in the gap that a teacher would ask about first
   */
  record WordScore(
      Span span,
      double lacking,
      double contradicted,
      double opensGap,
      double closesGap,
      double askedFirst) {
    public WordScore at(Span other) {
      return new WordScore(other, lacking, contradicted, opensGap, closesGap, askedFirst);
    }
  }

  /** A word of the answer, and how likely it is to be wrong. */
  record Suspect(Span span, double wrong) {}

  /** A score for each word of the reference and of the answer. */
  record Reading(List<WordScore> reference, List<Suspect> answer) {}

  /** The points of one sentence, in order; none if it cannot tell. */
  List<Span> cut(String sentence, Cancellation cancellation);

  /** Empty for texts that the model cannot take in. */
  Optional<Reading> read(String prompt, String answer, String reference, Cancellation cancellation);

  /** Whether the gap answers a question, which assumes nothing false and names the right person. */
  double soundness(Situation situation, String question, Cancellation cancellation);
}
