package emendo.question.gap;

import emendo.question.Point;
import emendo.question.coverage.Submission;
import emendo.question.model.Judge;
import emendo.question.model.Judge.WordScore;
import emendo.question.verdict.Verdict;
import emendo.question.words.Brackets;
import emendo.question.words.Passage;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses what to ask for, from the judge's scores for each word. */
@Internal
public final class GapPicker {
  private static final int MOST_IN_A_POINT = 3;

  /** A longer stretch is asked for phrase by phrase, unless a set question asks for all of it. */
  private static final int LONGEST_PHRASE = 10;

  private static final double MOST_OF_A_POINT = 0.7;

  private record Progress(List<Span> covered, boolean begun) {}

  private final String reference;
  private final Submission submission;

  public GapPicker(String reference, Submission submission) {
    this.reference = reference;
    this.submission = submission;
  }

  /** Conflicts first, then as a teacher would ask. Each point that falls short has at least one. */
  public List<ReferenceGap> gaps(List<Verdict> verdicts) {
    List<Span> covered =
        verdicts.stream()
            .map(Verdict::point)
            .filter(point -> point.status() == Point.Status.COVERED)
            .map(Point::span)
            .toList();
    return verdicts.stream()
        .filter(verdict -> verdict.fallsShort() && !verdict.words().isEmpty())
        .flatMap(
            verdict -> gapsIn(verdict, new Progress(covered, isBegun(verdict, verdicts))).stream())
        .sorted(
            Comparator.comparing(this::saysSomething)
                .thenComparing(ReferenceGap::isConflict)
                .thenComparing(ReferenceGap::urgency)
                .reversed())
        .toList();
  }

  /** "Yes" answers no open question. */
  private boolean saysSomething(ReferenceGap gap) {
    return !Words.isVerdict(gap.span().of(reference), ".");
  }

  private boolean isBegun(Verdict verdict, List<Verdict> all) {
    return all.stream()
        .filter(other -> other.window().equals(verdict.window()) || !other.fallsShort())
        .flatMap(
            other -> other.words().stream().filter(w -> w.lacking() < 0 || !other.fallsShort()))
        .flatMap(word -> Words.content(submission.within(word.span())).stream())
        .anyMatch(word -> !submission.ground().isGiven(word));
  }

  private List<ReferenceGap> gapsIn(Verdict verdict, Progress progress) {
    List<WordScore> words = verdict.words();
    if (words.stream().allMatch(word -> word.lacking() < -2)) {
      return List.of(gap(verdict, words, verdict.isConflict(), progress));
    }
    PointPhrases phrases = new PointPhrases(words, submission);
    List<ReferenceGap> gaps = new ArrayList<>();
    if (verdict.isConflict()) {
      gaps.add(gap(verdict, phrases.likeliest(WordScore::contradicted).get(0), true, progress));
    }
    for (List<WordScore> found : phrases.likeliest(WordScore::lacking)) {
      if (gaps.size() < MOST_IN_A_POINT && (gaps.isEmpty() || isWanted(found))) {
        ReferenceGap gap = gap(verdict, widened(found, words, phrases), false, progress);
        if (gaps.stream().noneMatch(other -> other.span().overlaps(gap.span()))) {
          gaps.add(gap);
        }
      }
    }
    return gaps;
  }

  /** A question for a whole clause is sounder than one for a piece of it. */
  private List<WordScore> widened(
      List<WordScore> phrase, List<WordScore> point, PointPhrases phrases) {
    boolean asked = submission.prompt().stream().anyMatch(each -> each.text().endsWith("?"));
    long lacking = point.stream().filter(word -> word.lacking() > 0).count();
    if (asked && lacking >= MOST_OF_A_POINT * point.size()) {
      return point;
    }
    List<WordScore> stretch = phrases.stretchAround(phrase);
    boolean asOne =
        asked
            || (phrase.size() == 1
                && stretch.size() <= LONGEST_PHRASE
                && stretch.size() < point.size());
    return asOne ? stretch : phrase;
  }

  private boolean isWanted(List<WordScore> phrase) {
    return PointPhrases.mean(phrase, WordScore::lacking) > 1
        && !submission.ground().isKnown(submission.within(PointPhrases.span(phrase)));
  }

  private ReferenceGap gap(
      Verdict verdict, List<WordScore> phrase, boolean conflict, Progress progress) {
    return new ReferenceGap(
        verdict,
        Brackets.balanced(PointPhrases.span(phrase), reference),
        conflict ? wrongWords(verdict) : List.of(),
        progress.covered,
        PointPhrases.mean(phrase, WordScore::askedFirst),
        progress.begun);
  }

  /** The run of words round the most suspect one, in the sentence that bears on the point. */
  private List<Span> wrongWords(Verdict verdict) {
    List<Sentence> said = verdict.window().answer().sentences();
    if (said.isEmpty()) {
      return List.of();
    }
    Sentence nearest = Passage.about(submission.within(verdict.point().span()), said).nearest();
    List<Judge.Suspect> all = verdict.suspects();
    List<Judge.Suspect> near = all.stream().filter(w -> nearest.span().contains(w.span())).toList();
    List<Judge.Suspect> suspects = near.stream().anyMatch(w -> w.wrong() > 0) ? near : all;
    Optional<Judge.Suspect> worst =
        suspects.stream().max(Comparator.comparingDouble(Judge.Suspect::wrong));
    if (worst.isEmpty() || worst.get().wrong() < -2) {
      return List.of(nearest.span());
    }
    double bar = Math.min(0, worst.get().wrong() - 1);
    int first = suspects.indexOf(worst.get());
    int last = first;
    while (first > 0 && suspects.get(first - 1).wrong() > bar) {
      first--;
    }
    while (last + 1 < suspects.size() && suspects.get(last + 1).wrong() > bar) {
      last++;
    }
    return List.of(suspects.get(first).span().union(suspects.get(last).span()));
  }
}
