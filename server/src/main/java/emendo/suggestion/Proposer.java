package emendo.suggestion;

import emendo.text.Cancellation;
import java.util.List;

/** One source of suggestions. What it proposes for a sentence depends on that sentence alone. */
@FunctionalInterface
interface Proposer {
  /** The proposals for each sentence, which may overlap. */
  List<List<Proposal>> propose(List<PlainSentence> sentences, Cancellation cancellation);
}
