package emendo.suggestion;

/**
 * A change that one source would make.
 *
 * @param confidence from 0 to 1: how often such a proposal is expected to be right, on its own
 * @param correctedIn the title of the text in which the tutor made this change, or empty
 */
record Proposal(WordChange change, SourceKind source, double confidence, String correctedIn) {
  /** Who proposes. */
  enum SourceKind {
    RULES,
    SPELLER,
    ENCODER,
    CORPUS,
    TUTOR,
    CHAT
  }

  Proposal(WordChange change, SourceKind source, double confidence) {
    this(change, source, confidence, "");
  }
}
