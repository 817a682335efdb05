package emendo.suggestion;

import emendo.suggestion.Proposal.SourceKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change with all that speaks for it.
 *
 * @param opinion null where the encoder was not asked
 */
record ProposedChange(
    PlainSentence sentence,
    WordChange change,
    List<Proposal> proposals,
    @Nullable MaskOpinion opinion) {
  ProposedChange with(MaskOpinion judged) {
    return new ProposedChange(sentence, change, proposals, judged);
  }

  /** Zero if the source did not propose it. */
  double confidence(SourceKind source) {
    return proposals.stream()
        .filter(proposal -> proposal.source() == source)
        .mapToDouble(Proposal::confidence)
        .max()
        .orElse(0);
  }

  boolean comesOnlyFrom(SourceKind source) {
    return proposals.stream().allMatch(proposal -> proposal.source() == source);
  }

  String original() {
    return sentence.original(change);
  }

  String correctedIn() {
    return proposals.stream()
        .filter(proposal -> proposal.confidence() > 0.5)
        .map(Proposal::correctedIn)
        .filter(title -> !title.isEmpty())
        .findFirst()
        .orElse("");
  }
}
