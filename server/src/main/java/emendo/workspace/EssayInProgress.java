package emendo.workspace;

import emendo.review.Mark;
import emendo.review.Marking;
import emendo.review.Remarks;
import emendo.review.Reviewer;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.suggestion.Suggestion;
import emendo.suggestion.SuggestionSettings;
import emendo.suggestion.TutorHistory;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.Span;
import emendo.workspace.PairReader.Loaded;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * An essay as far as the tutor has come with it.
 *
 * @param revision the draft itself where there is none yet
 * @param marks the tutor's own
 * @param withoutRemarks the revision's prose with spaces in place of the tutor's remarks
 */
@Internal
public record EssayInProgress(
    Document draft, Document revision, Settings settings, List<Mark> marks, String withoutRemarks) {
  public static EssayInProgress of(Source draft, Settings settings) {
    Document read = Documents.read(draft);
    return new EssayInProgress(read, read, settings, List.of(), read.prose().text());
  }

  public static EssayInProgress of(Loaded pair, Reviewer reviewer) {
    if (!(pair.submission() instanceof Submission.Revision revision)) {
      throw new BadInputException("Suggestions are for an essay that has not been handed back.");
    }
    Marking marking = reviewer.mark(revision, Cancellation.NEVER);
    if (marking.unrelated()) {
      throw new BadInputException("The draft and its revision seem unrelated.");
    }
    return new EssayInProgress(
        pair.subject(),
        pair.partner(),
        revision.settings(),
        marking.marks(),
        Remarks.in(revision, Cancellation.NEVER).blankedOut());
  }

  /** It is the revision that is read, so what the tutor has mended is not suggested. */
  public Submission.Unmarked submission(SuggestionSettings suggestions, TutorHistory experience) {
    return new Submission.Unmarked(revision.prose(), settings, suggestions, experience);
  }

  /** Leaves the tutor's own words alone. */
  public List<Suggestion> besideMarks(List<Suggestion> suggestions) {
    List<Span> own =
        marks.stream()
            .filter(Mark::isCorrection)
            .flatMap(mark -> Stream.ofNullable(mark.revisedSpan()))
            .toList();
    return suggestions.stream()
        .filter(each -> own.stream().noneMatch(each.edit().span()::touches))
        .filter(each -> isOutsideRemarks(each.edit().span()))
        .toList();
  }

  private boolean isOutsideRemarks(Span span) {
    Span near =
        new Span(Math.max(0, span.start() - 1), Math.min(withoutRemarks.length(), span.end() + 1));
    return near.of(withoutRemarks).equals(near.of(revision.prose().text()));
  }

  /** The edits of a text file that add new suggestions, and take out those since rejected. */
  public List<Edit> edits(List<Suggestion> suggestions, TutorHistory experience) {
    List<Edit> fresh = besideMarks(suggestions).stream().map(Suggestion::edit).toList();
    return Stream.concat(
            FirstPass.write(draft, revision.prose(), fresh).stream(),
            FirstPass.keysIn(revision).entrySet().stream()
                .filter(waiting -> experience.rejected().contains(waiting.getValue()))
                .map(waiting -> waiting.getKey().reject()))
        .sorted(Comparator.comparing(Edit::span))
        .toList();
  }
}
