package emendo.question.ask;

import emendo.question.coverage.Submission;
import emendo.question.gap.Gap;
import emendo.question.gap.Wording;
import emendo.question.words.Sentence;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Token;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A safe question for a gap that the writer had no sound one for. It quotes only the student. */
final class Fallback {
  private static final int QUOTED_WORDS = 8;

  private Fallback() {}

  static String question(Gap gap, int points, Submission submission, String answer) {
    Optional<String> set = setQuestion(submission);
    if (gap.isConflict()) {
      String wrong = quote(gap.wrong().get(0).of(answer));
      return set.map(question -> Wording.of("fallback.wrong.again", wrong, question))
          .orElseGet(() -> Wording.of("fallback.wrong", wrong));
    }
    int covered = gap.covered().size();
    if (set.isPresent() && covered > 0) {
      return Wording.of("fallback.rest", covered, points, set.get());
    }
    Optional<String> shared = lastShared(gap, submission);
    if (set.isPresent()) {
      return Wording.of(shared.isPresent() ? "fallback.further" : "fallback.again", set.get());
    }
    return shared
        .map(word -> Wording.of("fallback.add", word))
        .orElseGet(() -> Wording.of("fallback.main"));
  }

  /** The last sentence of the prompt that can be asked alone. */
  private static Optional<String> setQuestion(Submission submission) {
    return submission.prompt().stream()
        .filter(sentence -> sentence.text().endsWith("?") && sentence.tokens().size() > 3)
        .map(Sentence::text)
        .reduce((earlier, later) -> later);
  }

  /** The student's word that stands nearest to the gap in the reference. */
  private static Optional<String> lastShared(Gap gap, Submission submission) {
    Vocabulary said = new Vocabulary(Sentence.tokensOf(submission.answer()));
    return Sentence.tokensOf(gap.verdict().window().reference().sentences()).stream()
        .filter(word -> Words.isContent(word) && said.has(word))
        .filter(word -> !submission.ground().isGiven(word))
        .min(Comparator.comparingInt(word -> Math.abs(word.span().start() - gap.span().start())))
        .map(Token::word);
  }

  private static String quote(String words) {
    List<String> all = List.of(words.strip().replaceFirst("[.!?]+$", "").split("\\s+"));
    return all.size() <= QUOTED_WORDS
        ? String.join(" ", all)
        : String.join(" ", all.subList(0, QUOTED_WORDS)) + " …";
  }
}
