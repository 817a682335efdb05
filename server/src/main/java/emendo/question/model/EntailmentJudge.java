package emendo.question.model;

import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Stands in for the trained judge where the entailer has no adapter. Each sentence is one point,
 * and it has no opinion of a question.
 */
record EntailmentJudge(Entailer entailer) implements Judge {
  private static final double SURE = 5;

  @Override
  public List<Span> cut(String sentence, Cancellation cancellation) {
    return List.of();
  }

  @Override
  public Optional<Reading> read(
      String prompt, String answer, String reference, Cancellation cancellation) {
    List<WordScore> scores = new ArrayList<>();
    for (Sentence sentence : Sentences.of(reference)) {
      Entailer.Verdict verdict =
          entailer.judge((prompt + " " + answer).strip(), sentence.text(), cancellation);
      if (verdict.equals(Entailer.Verdict.UNREAD)) {
        return Optional.empty();
      }
      // Entailment models call whatever is off the topic a contradiction.
      boolean onTopic = WordComparison.share(sentence, answer) > 0;
      scores.addAll(
          WordComparison.scores(
              sentence,
              answer,
              -Odds.logOf(verdict.entailment()),
              onTopic ? Odds.logOf(verdict.contradiction()) : -SURE));
    }
    return Optional.of(new Reading(scores, List.of()));
  }

  @Override
  public double soundness(Situation situation, String question, Cancellation cancellation) {
    return 0;
  }
}
