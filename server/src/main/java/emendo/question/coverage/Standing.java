package emendo.question.coverage;

import emendo.question.model.Toolkit;
import emendo.question.verdict.Verdict;
import emendo.question.words.CommonGround;
import emendo.question.words.Passage;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Token;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How the answer stands to one sentence of the reference.
 *
 * @param evidence the sentences of the answer that bear on it
 * @param words its content words that are required
 * @param missing those that neither the answer nor the prompt has
 * @param abridged the evidence leaves words out, and has none of its own
 * @param swaps always empty
 * @deprecated {@link emendo.question.Assessment} tells how an answer stands.
 */
@Deprecated
public record Standing(
    Sentence sentence,
    Passage evidence,
    List<Token> words,
    List<Token> missing,
    boolean lacksAPoint,
    Judgement judgement,
    Optional<Clash> clash,
    boolean onTopic,
    boolean abridged,
    Map<Signal, Double> signals,
    Set<String> swaps) {

  static Standing of(
      Sentence sentence,
      Verdict verdict,
      Submission submission,
      Toolkit models,
      Cancellation cancellation) {
    List<Token> words = sentence.content().stream().filter(submission::isRequired).toList();
    Passage evidence = Passage.about(words, submission.answer());
    CommonGround ground = submission.ground();
    List<Token> own = Words.content(evidence.tokens());
    return new Standing(
        sentence,
        evidence,
        words,
        words.stream().filter(word -> !ground.isKnown(word)).toList(),
        verdict.fallsShort(),
        Judgement.of(sentence.text(), evidence.text(), submission, models, cancellation),
        Clash.of(verdict, submission),
        own.stream().anyMatch(word -> ground.isGiven(word) || sentence.vocabulary().has(word)),
        verdict.fallsShort() && own.stream().allMatch(ground.expected()::expresses),
        verdict.signals(),
        Set.of());
  }
}
