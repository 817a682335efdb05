package emendo.report;

import static emendo.text.LearnerText.REPORTS;
import static emendo.text.LearnerText.SUGGESTIONS;

import emendo.review.AnswerFindings;
import emendo.review.Gap;
import emendo.review.Grade;
import emendo.review.Mark;
import emendo.review.RevisionFindings;
import emendo.text.LineIndex;
import emendo.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A mark, a question or a skipped task, in the one shape that line-by-line formats need.
 *
 * @param code empty where the tutor hid it
 * @param span where it stands in {@link ReviewedPair#shown}
 * @param replacement null where there is none to show
 * @param warning whether it is a mistake that is still in the file
 */
record ReportedFinding(
    String id,
    String kind,
    Mark.Status status,
    String code,
    String title,
    String message,
    String comment,
    Span span,
    Position position,
    String original,
    @Nullable String replacement,
    @Nullable String expected,
    boolean warning) {

  /** All of a pair's findings, those that the student has mended included. */
  static List<ReportedFinding> all(ReviewedPair pair) {
    return pair.findings()
        .match(draft -> of(draft.marks(), draft, pair), answer -> of(answer, pair));
  }

  private static List<ReportedFinding> of(AnswerFindings answer, ReviewedPair pair) {
    LineIndex lines = new LineIndex(pair.shown().prose().source());
    return Stream.concat(
            answer.questions().stream().map(gap -> of(gap, pair.shown(), lines)),
            answer.tasks().stream()
                .filter(AnswerFindings.Task::skipped)
                .map(task -> of(task, pair.shown(), lines)))
        .toList();
  }

  /** In text order, except that suggestions which the tutor has made before come first. */
  static List<ReportedFinding> current(ReviewedPair pair) {
    List<ReportedFinding> listed =
        pair.findings() instanceof RevisionFindings revision
            ? of(RevisionFindings.listed(revision.marks()), revision, pair)
            : all(pair);
    return listed.stream()
        .filter(finding -> finding.status != Mark.Status.DONE)
        .sorted(Comparator.comparing(finding -> pair.isSuggested() && !finding.warning))
        .toList();
  }

  /** The messages about a pair as a whole, but for those that a finding already gives. */
  static List<String> remarks(ReviewedPair pair) {
    if (pair.findings() instanceof RevisionFindings revision) {
      return Stream.concat(
              revision.notices().stream(),
              Stream.of(marksGiven(revision), tutorSays(revision.comment())))
          .filter(text -> !text.isEmpty())
          .toList();
    }
    List<String> given = all(pair).stream().map(ReportedFinding::message).toList();
    return pair.findings().notices().stream().filter(notice -> !given.contains(notice)).toList();
  }

  private static String marksGiven(RevisionFindings essay) {
    return essay.grades().isEmpty()
        ? ""
        : REPORTS.of("finding.marks", Grade.inShort(essay.grades()));
  }

  static String tutorSays(String comment) {
    return comment.isEmpty() ? "" : REPORTS.of("finding.comment", comment);
  }

  /** The explanation or question with the tutor's comment; the title where both are hidden. */
  String fullMessage() {
    String text =
        Stream.of(message, tutorSays(comment))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("\n"));
    return text.isEmpty() ? title : text;
  }

  /** Only a mistake that the tutor has corrected before is a warning. */
  private ReportedFinding asSuggestion() {
    return new ReportedFinding(
        id,
        kind,
        status,
        code,
        SUGGESTIONS.of("title", title),
        (comment + " " + message).strip(),
        "",
        span,
        position,
        original,
        replacement,
        expected,
        !comment.isEmpty());
  }

  private static List<ReportedFinding> of(
      List<Mark> marks, RevisionFindings revision, ReviewedPair pair) {
    LineIndex lines = new LineIndex(pair.shown().prose().source());
    return marks.stream()
        .map(mark -> of(mark, pair, lines))
        .map(finding -> revision.suggested() ? finding.asSuggestion() : finding)
        .toList();
  }

  private static ReportedFinding of(Mark mark, ReviewedPair pair, LineIndex lines) {
    Span span = pair.spanOf(mark);
    return new ReportedFinding(
        mark.id(),
        mark.isImprovement() ? "improvement" : name(mark.isError() ? Mark.Kind.ERROR : mark.kind()),
        mark.status(),
        mark.code(),
        mark.title(),
        mark.explanation(),
        mark.comment(),
        span,
        Position.of(span, pair.shown(), lines),
        mark.original(),
        mark.replacement(),
        null,
        mark.isOutstanding() && !mark.isImprovement() && !pair.mended());
  }

  private static ReportedFinding of(Gap gap, Text answer, LineIndex lines) {

    return new ReportedFinding(
        gap.id(),
        name(gap.kind()),
        Mark.Status.OPEN,
        name(gap.kind()),
        gap.title(),
        gap.withHelp(),
        "",
        gap.span(),
        Position.of(gap.span(), answer, lines),
        gap.span().of(answer.prose().source()),
        null,
        gap.expected(),
        false);
  }

  private static ReportedFinding of(AnswerFindings.Task task, Text answer, LineIndex lines) {
    return new ReportedFinding(
        "skipped-" + task.number(),
        "skipped",
        Mark.Status.OPEN,
        "skipped",
        REPORTS.of("finding.skipped"),
        task.skippedMessage(),
        "",
        task.answer(),
        Position.of(task.answer(), answer, lines),
        "",
        null,
        null,
        true);
  }

  static String name(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
