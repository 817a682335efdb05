package emendo.question.coverage;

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
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * How the answer stands to one sentence of the reference.
 *
 * @param evidence the sentences of the answer that bear on it
 * @param words its content words that are required
 * @param missing those that neither the answer nor the prompt has
 * @param lacksAPoint one of those is more than a link or the setting of the exercise
 * @param onTopic the evidence takes up a word of the exercise, or is of the same kind as the
 *     sentence; entailment models call all else a contradiction
 * @param abridged the evidence leaves words out, and has none of its own that could stand for them
 */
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

  static Standing measure(
      Sentence sentence, Submission submission, Toolkit models, Cancellation cancellation) {
    List<Token> required = submission.required(sentence);
    List<Token> words = Words.content(required);
    Passage evidence = Passage.about(required, submission.answer());
    CommonGround ground = submission.ground();
    Judgement judgement = Judgement.of(sentence, evidence, submission, models, cancellation);
    Optional<Clash> clash = Clash.find(required, ground.expected(), evidence.tokens());

    Map<Signal, Double> signals = wordSignals(required, evidence, ground);
    signals.put(Signal.CLASHES, flag(clash.isPresent()));
    signals.put(Signal.ENTAILS, logOdds(judgement.prompted().entailment()));
    signals.put(Signal.CONTRADICTS, logOdds(judgement.forward().contradiction()));
    Likeness likeness = judgement.likeness();
    signals.put(
        Signal.CONTRADICTED,
        logOdds(judgement.backward().contradiction()) * Math.max(0, likeness.toReference()));
    signals.put(Signal.RESEMBLES, likeness.beyondPrompt());
    signals.put(Signal.OFF_TOPIC, flag(likeness.isOffTopic()));

    boolean onTopic =
        clash.isPresent()
            || likeness.isOfAKind()
            || Words.content(evidence.tokens()).stream()
                .anyMatch(word -> ground.isGiven(word) || sentence.vocabulary().has(word));
    List<Token> missing = words.stream().filter(word -> !ground.isKnown(word)).toList();
    boolean lacksAPoint =
        missing.stream()
            .anyMatch(
                word ->
                    !Words.isSequencer(word)
                        && !(ground.hasPrompt() && setsTheScene(word, sentence)));
    boolean abridged =
        lacksAPoint
            && Words.content(evidence.tokens()).stream()
                .allMatch(word -> ground.expected().expresses(word) || ground.isGiven(word))
            && (judgement.entailment() < 0.5
                || (!ground.hasPrompt() && ground.openingPronoun().isEmpty()));
    return new Standing(
        sentence,
        evidence,
        words,
        missing,
        lacksAPoint,
        judgement,
        clash,
        onTopic,
        abridged,
        signals,
        Swaps.find(required, ground.expected(), evidence.tokens()));
  }

  /** A reply need not repeat an opening "If bulb A fails,", nor say which bulbs it speaks of. */
  private static boolean setsTheScene(Token word, Sentence sentence) {
    List<Token> before = sentence.tokens().subList(0, sentence.tokens().indexOf(word));
    if (Words.lower(sentence.tokens().get(0)).equals("if")) {
      return before.stream().noneMatch(Standing::isComma)
          && sentence.tokens().stream().anyMatch(Standing::isComma);
    }
    return Words.isLabel(word) && before.stream().noneMatch(Words::isVerb);
  }

  private static boolean isComma(Token token) {
    return token.word().equals(",");
  }

  private static Map<Signal, Double> wordSignals(
      List<Token> required, Passage evidence, CommonGround ground) {
    Vocabulary said = evidence.vocabulary();
    List<Token> words = Words.content(required);
    List<Token> own = Words.content(evidence.tokens());
    double newWordsSaid = share(preferably(words, word -> !ground.isGiven(word)), said::expresses);
    boolean pronoun =
        evidence.tokens().stream()
            .anyMatch(word -> Words.lower(word).matches("it|they|both|he|she"));
    Map<Signal, Double> signals = new EnumMap<>(Signal.class);
    signals.put(Signal.BIAS, 1.0);
    signals.put(
        Signal.WORDS_SAID,
        share(preferably(words, word -> word.word().length() > 1), said::expresses));
    signals.put(Signal.NEW_WORDS_SAID, newWordsSaid);
    signals.put(Signal.PAIRS_SAID, share(pairs(required), pairs(evidence.tokens())::contains));
    signals.put(Signal.SAID_OF_A_PRONOUN, flag(pronoun) * newWordsSaid);
    signals.put(Signal.LENGTH, Math.min(1, own.size() / Math.max(1.0, words.size())));

    return signals;
  }

  /** The words that pass the test, or all if none does. */
  private static List<Token> preferably(List<Token> words, Predicate<Token> test) {
    return words.stream().anyMatch(test) ? words.stream().filter(test).toList() : words;
  }

  private static double flag(boolean holds) {
    return holds ? 1 : 0;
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
