package emendo.question.coverage;

import emendo.question.model.Entailer.Verdict;
import emendo.question.model.Toolkit;
import emendo.question.words.CommonGround;
import emendo.question.words.Passage;
import emendo.question.words.Sentence;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Token;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How the answer stands to one sentence of the reference.
 *
 * @param evidence the sentences of the answer that bear on it
 * @param words its content words that are required
 * @param missing those that neither the answer nor the prompt has
 * @param forward whether the evidence entails the sentence
 * @param backward whether the reference entails the evidence
 */
public record Standing(
    Sentence sentence,
    Passage evidence,
    List<Token> words,
    List<Token> missing,
    Verdict forward,
    Verdict backward,
    Optional<Clash> clash,
    Map<Signal, Double> signals) {

  private static final Verdict SILENT = new Verdict(0.001, 0.001);

  static Standing measure(
      Sentence sentence, Submission submission, Toolkit models, Cancellation cancellation) {
    List<Token> required = sentence.tokens().stream().filter(submission::isRequired).toList();
    List<Token> words = Words.content(required);
    Passage evidence = Passage.about(required, submission.answer());
    CommonGround ground = submission.ground();
    Vocabulary said = evidence.vocabulary();
    String claim = Words.join(required);
    String answer = evidence.text();
    String context = Passage.about(required, submission.reference()).text();
    Verdict forward =
        evidence.isEmpty() ? SILENT : models.entailer().judge(answer, claim, cancellation);
    Verdict backward =
        evidence.isEmpty() ? SILENT : models.entailer().judge(context, answer, cancellation);
    Optional<Clash> clash = Clash.find(required, ground.expected(), evidence.tokens());
    List<Token> fresh = words.stream().filter(word -> !ground.isGiven(word)).toList();
    List<Token> own =
        Words.content(evidence.tokens()).stream().filter(word -> !ground.isGiven(word)).toList();

    Map<Signal, Double> signals = new EnumMap<>(Signal.class);
    signals.put(Signal.BIAS, 1.0);
    signals.put(Signal.WORDS_SAID, share(words, said::expresses));
    signals.put(Signal.NEW_WORDS_SAID, share(fresh.isEmpty() ? words : fresh, said::has));
    signals.put(Signal.WORDS_TO_THE_POINT, share(own, ground.expected()::expresses));
    signals.put(Signal.LENGTH, Math.log1p(words.size()));
    signals.put(
        Signal.LIKENESS,
        evidence.isEmpty() ? 0 : models.likeness().between(answer, claim, cancellation));
    signals.put(Signal.ENTAILS, logOdds(forward.entailment()));
    signals.put(Signal.CONTRADICTS, logOdds(forward.contradiction()));
    signals.put(Signal.CONTRADICTED, logOdds(backward.contradiction()));
    signals.put(Signal.CLASHES, clash.isPresent() ? 1.0 : 0.0);
    List<Token> missing = fresh.stream().filter(word -> !ground.isKnown(word)).toList();
    return new Standing(sentence, evidence, words, missing, forward, backward, clash, signals);
  }

  public double signal(Signal signal) {
    return signals.getOrDefault(signal, 0.0);
  }

  private static double share(List<Token> words, Predicate<Token> test) {
    return words.stream().filter(test).count() / Math.max(1.0, words.size());
  }

  private static double logOdds(double probability) {
    return Math.log(Math.max(probability, 1e-4) / Math.max(1 - probability, 1e-4));
  }
}
