package emendo.question.ask;

import emendo.question.coverage.Submission;
import emendo.question.gap.Wording;
import emendo.question.words.CommonGround;
import emendo.question.words.Nouns;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Says that something is missing, where no question has passed the checks. */
final class LastResort {
  private LastResort() {}

  static String question(Gap gap, Submission submission, boolean conflict) {
    return promptAgain(submission)
        .or(() -> aboutNearestNoun(gap, submission.ground()))
        .orElse(Wording.of(conflict ? "reconsider" : "anything"));
  }

  /** A reference without a verb, such as "Canberra", answers only the question that was set. */
  private static Optional<String> promptAgain(Submission submission) {
    boolean bare = Sentence.tokensOf(submission.reference()).stream().noneMatch(Words::isVerb);
    return submission.prompt().stream()
        .map(Sentence::text)
        .filter(text -> bare && Form.isQuestion(text))
        .reduce((earlier, later) -> later);
  }

  /** Names a noun that the student knows and that the gap can be about. */
  private static Optional<String> aboutNearestNoun(Gap gap, CommonGround ground) {
    Span span = gap.fact().span();
    List<Token> sentence = gap.standing().sentence().tokens();
    return sentence.stream()
        .filter(word -> word.span().start() < span.end() && ground.isShared(word) && isThing(word))
        .sorted(Comparator.comparingInt(word -> Math.abs(word.span().start() - span.start())))
        .map(
            noun -> {
              boolean general = noun.equals(sentence.get(0)) && !Nouns.isAnimate(noun);
              return Wording.of("topic.more", (general ? "" : "the ") + noun.word(), "");
            })
        .filter(text -> !Form.givesAway(text, gap))
        .findFirst();
  }

  private static boolean isThing(Token word) {
    return Words.hasTag(word, "NN", "NNS")
        && Words.isContent(word)
        && !Words.isLabel(word)
        && !Words.lower(word).matches("ones?|others?|things?");
  }
}
