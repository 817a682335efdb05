package emendo.question.model;

import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.question.words.WordSpans;
import emendo.question.words.Words;
import emendo.text.Internal;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;

/** Judges by shared words, where no trained model can. */
@Internal
public final class WordComparison {
  private static final double SURE = 5;

  private WordComparison() {}

  /** A sentence is lacking unless the answer has most of its words. */
  public static Judge.Reading read(String answer, String reference) {
    List<Judge.WordScore> scores = new ArrayList<>();
    for (Sentence sentence : Sentences.of(reference)) {
      double share = share(sentence, answer);
      scores.addAll(scores(sentence, answer, share > 0.8 ? -SURE : 2 * SURE * (1 - share), -SURE));
    }
    return new Judge.Reading(scores, List.of());
  }

  static double share(Sentence sentence, String answer) {
    return 1 - absent(sentence, answer).size() / Math.max(1.0, sentence.content().size());
  }

  /** Gives a sentence's scores to the stretch of it whose words the answer lacks. */
  static List<Judge.WordScore> scores(
      Sentence sentence, String answer, double lacking, double contradicted) {
    List<Token> absent = absent(sentence, answer);
    Span gap = absent.isEmpty() ? sentence.span() : Words.span(absent);
    List<Span> words =
        WordSpans.of(sentence.text()).stream().map(w -> w.shift(sentence.span().start())).toList();
    List<Span> inside = words.stream().filter(gap::overlaps).toList();
    return words.stream()
        .map(
            word ->
                inside.contains(word)
                    ? new Judge.WordScore(
                        word,
                        lacking,
                        contradicted,
                        word.equals(inside.get(0)) ? SURE : -SURE,
                        word.equals(inside.get(inside.size() - 1)) ? SURE : -SURE,
                        0)
                    : new Judge.WordScore(word, -SURE, -SURE, -SURE, -SURE, -SURE))
        .toList();
  }

  private static List<Token> absent(Sentence sentence, String answer) {
    Vocabulary said = new Vocabulary(Sentences.tokens(answer));
    return sentence.content().stream().filter(word -> !said.expresses(word)).toList();
  }
}
