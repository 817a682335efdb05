package emendo.question.ask;

/**
 * A question that might be asked about a gap.
 *
 * @param cost that of the gap, and what the wording adds to it
 */
record Candidate(Gap gap, String text, Source source, double cost) {
  /** Where a question comes from. */
  enum Source {
    PARSE,
    GENERATOR
  }
}
