package emendo.question.ask;

import emendo.question.coverage.Submission;
import emendo.question.gap.ReferenceGap;
import emendo.question.gap.Wording;
import emendo.question.verdict.Verdict;
import emendo.question.words.Passage;
import emendo.question.words.Sentence;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import emendo.text.WordLists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A question that assumes nothing: it is made of the tutor's words and the student's. */
final class Fallback {
  /**
   * A fallback, and what it takes to beat it.
   *
   * @param merit on the scale of {@link Candidate#merit}
   */
  record Offer(Asked asked, double merit) {}

  private static final double AS_A_TEACHER = 2;
  private static final double SPECIFIC = 1.7;
  private static final double BARE = 1.2;

  private static final int QUOTED_WORDS = 16;
  private static final Pattern TAKES_ELSE =
      Pattern.compile(
          "(What|Who|Where|Why) ((?:did|does|do|will|would|must|can|should|had|has|happened|happens) "
              + "(?!.*\\b(?:and|else|two|three|know|feel|mean)\\b)[^?]*\\?)");
  private static final Set<String> TASK_VERBS = WordLists.set("task_verbs");

  private final Submission submission;
  private final String answer;
  private final Cloze cloze;
  private final List<Verdict> verdicts;

  Fallback(Submission submission, String answer, List<Verdict> verdicts) {
    this.submission = submission;
    this.answer = answer;
    cloze = new Cloze(submission);
    this.verdicts = verdicts;
  }

  Offer offer(ReferenceGap gap) {
    ReferenceGap point = gap.widenedTo(gap.verdict().point().span());
    if (gap.isConflict()) {
      String wrong = quote(gap.wrong().get(0));
      return setQuestion()
          .map(set -> offer(point, Wording.of("fallback.wrong.again", wrong, set), BARE))
          .orElseGet(() -> offer(gap, Wording.of("fallback.wrong", wrong), BARE));
    }
    return Connective.of(gap)
        .filter(connective -> 2 * gap.span().length() > point.span().length())
        .flatMap(connective -> linked(point, connective))
        .or(() -> setQuestion().map(set -> again(point, set)))
        .orElseGet(() -> open(gap, point));
  }

  private static Offer offer(ReferenceGap gap, String text, double merit) {
    return new Offer(new Asked(gap, text), merit);
  }

  private Optional<Offer> linked(ReferenceGap point, Connective connective) {
    if (connective.kind() == Connective.Kind.ANOTHER) {
      return setQuestion()
          .map(TAKES_ELSE::matcher)
          .filter(Matcher::matches)
          .map(set -> offer(point, set.group(1) + " else " + set.group(2), AS_A_TEACHER));
    }
    String frame =
        connective.kind() == Connective.Kind.RESULT ? "fallback.result" : "fallback.reason";
    List<Token> covered = submission.within(connective.covered());
    return Optional.of(submission.answer())
        .filter(said -> !said.isEmpty())
        .map(said -> Passage.about(covered, said).nearest())
        .filter(said -> said.vocabulary().share(Words.content(covered)) > 0)
        .filter(said -> said.tokens().size() <= QUOTED_WORDS)
        .map(said -> offer(point, Wording.of(frame, quote(said.span())), AS_A_TEACHER));
  }

  /** The set question, after a word on what the student has, and then the start of a reply. */
  private Offer again(ReferenceGap point, String set) {
    Optional<String> opening = cloze.opening(point.span());
    String question =
        opening.map(words -> set + " " + Wording.of("fallback.finish", words)).orElse(set);
    int covered = point.covered().size();
    if (covered > 0) {
      return offer(
          point, Wording.of("fallback.rest", covered, verdicts.size(), question), SPECIFIC);
    }
    String text = Wording.of(point.begun() ? "fallback.further" : "fallback.again", question);
    return offer(point.widenedTo(sentenceOf(point)), text, opening.isPresent() ? SPECIFIC : BARE);
  }

  /** Where no question was set. */
  private Offer open(ReferenceGap gap, ReferenceGap point) {
    Span upToGap = new Span(point.span().start(), gap.span().end());
    return cloze
        .around(gap.span(), point.span())
        .map(words -> offer(gap, Wording.of("fallback.blank", words), BARE))
        .or(
            () ->
                cloze.opening(point.span()).flatMap(any -> setTask()).map(set -> again(point, set)))
        .or(() -> finish(gap, gap.span()))
        .or(() -> finish(gap, upToGap).filter(offer -> cloze.reaches(upToGap, gap.span())))
        .or(() -> lastShared(gap).map(word -> offer(gap, Wording.of("fallback.add", word), 0)))
        .or(() -> setTask().map(set -> again(point, set)))
        .orElseGet(() -> offer(gap, Wording.of("fallback.main"), 0));
  }

  private Optional<Offer> finish(ReferenceGap gap, Span words) {
    return cloze
        .opening(words)
        .map(start -> offer(gap, Wording.of("fallback.finish", start), BARE));
  }

  /** The points of the gap's sentence: one clause alone may be no reply to the set question. */
  private Span sentenceOf(ReferenceGap gap) {
    return verdicts.stream()
        .map(verdict -> verdict.point().span())
        .filter(
            point ->
                submission.reference().stream()
                    .map(Sentence::span)
                    .anyMatch(each -> each.overlaps(point) && each.overlaps(gap.span())))
        .reduce(gap.span(), Span::union);
  }

  /** The prompt's last request, after the one before it if it follows that at once. */
  private Optional<String> setTask() {
    List<String> requests = new ArrayList<>();
    boolean follows = false;
    for (Sentence sentence : submission.prompt()) {
      boolean asks =
          sentence.text().endsWith("?")
              || TASK_VERBS.contains(Words.lower(sentence.tokens().get(0)));
      if (asks) {
        requests.subList(0, requests.size() - (follows ? 1 : 0)).clear();
        requests.add(sentence.text());
      }
      follows = asks;
    }
    return Optional.of(String.join(" ", requests)).filter(task -> !task.isEmpty());
  }

  private Optional<String> setQuestion() {
    return setTask().filter(task -> task.contains("?"));
  }

  /** The student's word that stands nearest to the gap in the reference. */
  private Optional<String> lastShared(ReferenceGap gap) {
    Vocabulary said = new Vocabulary(Sentence.tokensOf(submission.answer()));
    return Sentence.tokensOf(gap.verdict().window().reference().sentences()).stream()
        .filter(word -> Words.isContent(word) && said.has(word))
        .filter(word -> !submission.ground().isGiven(word))
        .min(Comparator.comparingInt(word -> Math.abs(word.span().start() - gap.span().start())))
        .map(Token::word);
  }

  private String quote(Span words) {
    List<String> all = List.of(words.of(answer).strip().replaceFirst("[.!?]+$", "").split("\\s+"));
    return all.size() <= QUOTED_WORDS
        ? String.join(" ", all)
        : String.join(" ", all.subList(0, QUOTED_WORDS)) + " …";
  }
}
