package emendo.question.ask;

import emendo.question.gap.Wording;
import emendo.question.words.CommonGround;
import emendo.question.words.Words;
import emendo.text.Token;
import java.util.Comparator;

/** Says that something is missing, where no question has passed the checks. */
final class LastResort {
  private LastResort() {}

  /** Names the noun nearest to the gap that the student knows, if there is one. */
  static String question(Gap gap, CommonGround ground, boolean conflict) {
    int place = gap.fact().span().start();
    return gap.standing().sentence().tokens().stream()
        .filter(
            word ->
                Words.hasTag(word, "NN", "NNS")
                    && Words.isContent(word)
                    && !Words.isLabel(word)
                    && ground.isShared(word))
        .sorted(Comparator.comparingInt((Token word) -> Math.abs(word.span().start() - place)))
        .map(noun -> Wording.of("topic.more", "the " + noun.word(), ""))
        .filter(text -> !Form.givesAway(text, gap))
        .findFirst()
        .orElse(Wording.of(conflict ? "reconsider" : "anything"));
  }
}
