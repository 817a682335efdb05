package emendo.question.ask;

import emendo.question.ask.Candidate.Source;
import emendo.question.words.CommonGround;
import emendo.question.words.Sentences;
import emendo.question.words.Words;
import emendo.text.Token;
import java.util.List;

/** Step 3: the less a question tells that the student does not know, the better. */
final class Ranker {
  private static final double GIVEN_AWAY = 1;
  private static final double REWORDED = 0.4;
  private static final double IMPERSONAL = 0.6;
  private static final double GENERATED = 0.25;

  private final CommonGround ground;

  Ranker(CommonGround ground) {
    this.ground = ground;
  }

  static double leastGeneratedCost(Gap gap) {
    return gap.cost() + GENERATED;
  }

  Candidate rate(Gap gap, String wording, Source source) {
    String text = ground.takeUp(wording);
    List<Token> words = Words.content(Sentences.tokens(text));
    double cost = gap.cost() + (source == Source.GENERATOR ? GENERATED : 0);
    double told = 0;
    for (Token word : words) {
      if (ground.expected().has(word) && !ground.isShared(word)) {
        told += ground.isKnown(word) ? REWORDED : GIVEN_AWAY;
      }
    }
    // The first word that a question gives away matters most.
    cost += told <= GIVEN_AWAY ? told : GIVEN_AWAY + (told - GIVEN_AWAY) / 2;
    return new Candidate(
        gap, text, source, cost + (words.stream().anyMatch(ground::isShared) ? 0 : IMPERSONAL));
  }
}
