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
  private static final int LONGEST_SUBJECT = 6;
  private static final int BESIDE_A_BLANK = 4;

  /** A point with so many new words can spare its subject or its verb. */
  private static final int PLENTY = 3;

  /** "The crystals were" for "The crystals were square". */
  Optional<String> opening(Span point) {
    List<Token> words = submission.within(point);
    long news = words.stream().filter(this::isNew).count();
    int end = known(words);
    int lead = lead(words);
    long told = words.subList(0, lead).stream().filter(this::isNew).count();
    if (lead > end && news >= PLENTY && 2 * told <= news) {
      end = lead + known(words.subList(lead, words.size()));
    }
    List<Token> opening = trimmed(words.subList(0, end), Cloze::dangles);
    boolean helps =
        opening.stream().anyMatch(Words::isNoun)
            || (opening.size() > 1 && opening.stream().anyMatch(Words::isVerb));
    return helps && news > 0 && opening.size() <= LONGEST_OPENING
        ? Optional.of(Words.join(opening))
        : Optional.empty();
  }

  /** How many words the subject takes, with its verb if the subject is no news. */
  private int lead(List<Token> words) {
    int verb = (int) words.stream().takeWhile(word -> !Words.isFinite(word)).count();
    if (verb == 0 || verb == words.size() || verb > LONGEST_SUBJECT) {
      return 0;
    }
    return known(words) < verb ? verb : verb + 1;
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
    return after.isEmpty()
        ? Optional.empty()
        : Optional.of((Words.join(before) + " … " + Words.join(after)).strip());
  }

  private List<Token> beside(List<Token> outwards) {
    int adjoining = (int) outwards.stream().takeWhile(Words::isWord).count();
    return trimmed(
        outwards.subList(0, Math.min(Math.min(BESIDE_A_BLANK, adjoining), known(outwards))),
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

  /** Whether the student knows all of these words up to the gap. */
  boolean reaches(Span words, Span gap) {
    return submission.within(words).stream()
        .noneMatch(word -> word.span().end() <= gap.start() && isNew(word));
  }

  /** How many words come before the first new one. */
  private int known(List<Token> words) {
    return (int) words.stream().takeWhile(word -> !isNew(word)).count();
  }

  private boolean isNew(Token word) {
    return !submission.ground().isKnown(word);
  }
}
