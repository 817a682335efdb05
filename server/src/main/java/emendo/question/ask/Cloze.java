package emendo.question.ask;

import emendo.question.coverage.Submission;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The reference's words beside a gap, as far as they leave it to the student to find. */
record Cloze(Submission submission) {
  private static final int LONGEST_OPENING = 12;
  private static final int BESIDE_A_BLANK = 4;

  /** A point with so many new words can spare one. */
  private static final int PLENTY = 3;

  /** "The crystals were" for "The crystals were square". */
  Optional<String> opening(Span point) {
    List<Token> words = submission.within(point);
    long news = words.stream().filter(this::isNew).count();
    int end = known(words);
    if (news >= PLENTY && startsTheClause(words, end)) {
      end += 1 + known(words.subList(end + 1, words.size()));
    }
    List<Token> opening = trimmed(words.subList(0, end), Cloze::dangles);
    boolean helps = opening.size() > 1 || opening.stream().anyMatch(Words::isNoun);
    return helps && news > 0 && opening.size() <= LONGEST_OPENING
        ? Optional.of(Words.join(opening))
        : Optional.empty();
  }

  /** Whether a word is the subject, or the verb that follows it. */
  private static boolean startsTheClause(List<Token> words, int index) {
    List<Token> before = words.subList(0, index);
    return before.stream().noneMatch(word -> Words.isFinite(word) || Words.hasTag(word, "IN"))
        && (Words.isNoun(words.get(index)) || (index > 0 && Words.isVerb(words.get(index))));
  }

  private static boolean dangles(Token last) {
    return !Words.isWord(last)
        || Words.hasTag(last, "DT", "PRP$")
        || Words.lower(last).equals("of");
  }

  /** "Man in a … hat" for the gap "blue". */
  Optional<String> around(Span gap, Span point) {
    List<Token> words = submission.within(point);
    List<Token> before =
        reversed(
            beside(reversed(words.stream().filter(w -> w.span().end() <= gap.start()).toList())));
    List<Token> after = beside(words.stream().filter(w -> w.span().start() >= gap.end()).toList());
    return before.isEmpty() && after.isEmpty()
        ? Optional.empty()
        : Optional.of((Words.join(before) + " … " + Words.join(after)).strip());
  }

  private List<Token> beside(List<Token> outwards) {
    return trimmed(
        outwards.subList(0, Math.min(BESIDE_A_BLANK, known(outwards))),
        word -> !Words.isContent(word));
  }

  private static List<Token> trimmed(List<Token> words, Predicate<Token> unfitToEnd) {
    return reversed(reversed(words).stream().dropWhile(unfitToEnd).toList());
  }

  private static List<Token> reversed(List<Token> words) {
    List<Token> reversed = new ArrayList<>(words);
    Collections.reverse(reversed);
    return reversed;
  }

  /** How many words come before the first new one. */
  private int known(List<Token> words) {
    return (int) words.stream().takeWhile(word -> !isNew(word)).count();
  }

  private boolean isNew(Token word) {
    return !submission.ground().isKnown(word);
  }
}
