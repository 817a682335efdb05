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
import java.util.stream.IntStream;

/**
 * How the answer stands to one sentence of the reference.
 *
 * @param evidence the sentences of the answer that bear on it
 * @param words its content words that are required
 * @param missing those that neither the answer nor the prompt has
 * @param forward whether the evidence entails the sentence
 * @param prompted whether it does so as a reply to the prompt
 * @param backward whether the reference entails the evidence
 * @param onTopic the evidence takes up a word of the exercise; entailment models call all else a
 *     contradiction
 */
public record Standing(
    Sentence sentence,
    Passage evidence,
    List<Token> words,
    List<Token> missing,
    Verdict forward,
    Verdict prompted,
    Verdict backward,
    Optional<Clash> clash,
    boolean onTopic,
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
    String asked = submission.lastOfPrompt();
    Verdict prompted =
        (evidence.isEmpty() || asked.isEmpty())
            ? forward
            : models.entailer().judge(asked + " " + answer, claim, cancellation);
    Verdict backward =
        evidence.isEmpty() ? SILENT : models.entailer().judge(context, answer, cancellation);
    Optional<Clash> clash = Clash.find(required, ground.expected(), evidence.tokens());
    List<Token> fresh = words.stream().filter(word -> !ground.isGiven(word)).toList();
    List<Token> own =
        Words.content(evidence.tokens()).stream().filter(word -> !ground.isGiven(word)).toList();

    Map<Signal, Double> signals = new EnumMap<>(Signal.class);
    signals.put(Signal.BIAS, 1.0);
    List<Token> unlabelled = words.stream().filter(word -> word.word().length() > 1).toList();
    boolean pronoun =
        evidence.tokens().stream()
            .anyMatch(word -> Words.lower(word).matches("it|they|both|he|she"));
    signals.put(
        Signal.WORDS_SAID, share(unlabelled.isEmpty() ? words : unlabelled, said::expresses));
    signals.put(Signal.PAIRS_SAID, share(pairs(required), pairs(evidence.tokens())::contains));
    signals.put(
        Signal.SAID_OF_A_PRONOUN,
        pronoun ? share(fresh.isEmpty() ? words : fresh, said::expresses) : 0);
    signals.put(Signal.WORDS_TO_THE_POINT, share(own, ground.expected()::expresses));
    signals.put(
        Signal.LENGTH,
        Math.min(1, Words.content(evidence.tokens()).size() / Math.max(1.0, words.size())));

    signals.put(Signal.ENTAILS, logOdds(prompted.entailment()));
    signals.put(Signal.CONTRADICTS, logOdds(forward.contradiction()));
    signals.put(Signal.CONTRADICTED, logOdds(backward.contradiction()));
    signals.put(Signal.CLASHES, clash.isPresent() ? 1.0 : 0.0);
    boolean onTopic =
        clash.isPresent()
            || Words.content(evidence.tokens()).stream()
                .anyMatch(word -> ground.isGiven(word) || sentence.vocabulary().has(word));
    List<Token> missing = fresh.stream().filter(word -> !ground.isKnown(word)).toList();
    return new Standing(
        sentence, evidence, words, missing, forward, prompted, backward, clash, onTopic, signals);
  }

  /** The probability that the answer, alone or as a reply to the prompt, entails the sentence. */
  double entailment() {
    return Math.max(forward.entailment(), prompted.entailment());
  }

  double signal(Signal signal) {
    return signals.getOrDefault(signal, 0.0);
  }

  private static List<String> pairs(List<Token> tokens) {
    List<String> lemmas = tokens.stream().filter(Words::isWord).map(Token::lemma).toList();
    return IntStream.range(1, lemmas.size())
        .mapToObj(i -> lemmas.get(i - 1) + " " + lemmas.get(i))
        .distinct()
        .toList();
  }

  private static <T> double share(List<T> words, Predicate<T> test) {
    return words.stream().filter(test).count() / Math.max(1.0, words.size());
  }

  private static double logOdds(double probability) {
    return Math.log(Math.max(probability, 1e-4) / Math.max(1 - probability, 1e-4));
  }
}
