package emendo.question.coverage;

import emendo.question.gap.GapPicker;
import emendo.question.gap.ReferenceGap;
import emendo.question.verdict.Verdict;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;
import java.util.Optional;

/**
 * Words of the answer that stand against a word of the reference.
 *
 * @param denial one text negates what the other asserts
 * @deprecated a {@link emendo.question.Question} of the kind {@code CONFLICT} has both.
 */
@Deprecated
public record Clash(Token expected, Span said, boolean denial) {
  static Optional<Clash> of(Verdict verdict, Submission submission) {
    return new GapPicker(Sentence.inPlace(submission.reference()), submission)
        .gaps(List.of(verdict)).stream()
            .filter(ReferenceGap::isConflict)
            .findFirst()
            .map(
                gap -> {
                  List<Token> right = submission.within(gap.span());
                  List<Token> said = Sentence.tokensOf(verdict.window().answer().sentences());
                  return new Clash(
                      right.stream()
                          .filter(word -> !submission.ground().isKnown(word))
                          .findFirst()
                          .orElse(right.get(0)),
                      gap.wrong().get(0),
                      right.stream().anyMatch(Words::isNegation)
                          != said.stream().anyMatch(Words::isNegation));
                });
  }
}
