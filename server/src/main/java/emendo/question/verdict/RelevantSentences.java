package emendo.question.verdict;

import emendo.question.coverage.Likeness;
import emendo.question.model.Encoder;
import emendo.question.words.Sentence;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Token;
import java.util.Comparator;
import java.util.List;

/** Finds the sentences of one text that bear on a sentence of another. */
@Internal
public final class RelevantSentences {
  /** Of a longer text, only those that share most words are compared by meaning. */
  private static final int MOST_COMPARED = 30;

  private record Scored(Sentence sentence, double score) {}

  private RelevantSentences() {}

  /** Nearest first, by shared words and by meaning. */
  public static List<Sentence> ranked(
      Sentence topic, List<Sentence> text, Encoder encoder, Cancellation cancellation) {
    List<Token> words = topic.content();
    double[] meaning = encoder.encode(topic.text(), cancellation);
    Comparator<Scored> nearestFirst = Comparator.comparingDouble(Scored::score).reversed();
    return text.stream()
        .map(each -> new Scored(each, each.vocabulary().share(words)))
        .sorted(nearestFirst)
        .limit(MOST_COMPARED)
        .map(
            each ->
                new Scored(
                    each.sentence,
                    each.score
                        + Likeness.dot(
                            meaning, encoder.encode(each.sentence.text(), cancellation))))
        .sorted(nearestFirst)
        .map(Scored::sentence)
        .toList();
  }
}
