package emendo.review;

import static emendo.text.LearnerText.REVIEW;

import emendo.text.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The findings on a draft.
 *
 * @param marks in text order, those that the student has mended included
 * @param comment the tutor's comment on the whole essay, or empty
 * @param marked the draft's prose as it was marked
 * @param unrelated whether the revision, or a draft that was handed back, seems to be another text
 *     altogether
 * @param outOfFocus how many marks the focus leaves out
 * @param grades the tutor's marks for the essay, in the order of the criteria
 * @param suggested whether the marks are Emendo's suggestions. A mark's comment then says where the
 *     tutor corrected the same mistake
 */
public record RevisionFindings(
    List<Mark> marks,
    String comment,
    String marked,
    boolean unrelated,
    int outOfFocus,
    List<String> notices,
    @Internal List<Grade> grades,
    @Internal boolean suggested)
    implements Findings {
  @Internal
  public RevisionFindings(
      List<Mark> marks,
      String comment,
      String marked,
      boolean unrelated,
      int outOfFocus,
      List<String> notices,
      List<Grade> grades) {
    this(marks, comment, marked, unrelated, outOfFocus, notices, grades, false);
  }

  public RevisionFindings(
      List<Mark> marks,
      String comment,
      String marked,
      boolean unrelated,
      int outOfFocus,
      List<String> notices) {
    this(marks, comment, marked, unrelated, outOfFocus, notices, List.of());
  }

  RevisionFindings asSuggested(List<String> told) {
    return new RevisionFindings(marks, comment, marked, unrelated, outOfFocus, told, grades, true);
  }

  /** Whether the tutor has left no trace in it. */
  @Internal
  public boolean isEmpty() {
    return marks.isEmpty() && outOfFocus == 0 && comment.isEmpty() && grades.isEmpty();
  }

  /** How much of it the student has mended, as in "5 of 12 done". */
  @Internal
  public String progress() {
    return REVIEW.of(
        "progress",
        marks.stream().filter(mark -> mark.status() == Mark.Status.DONE).count(),
        marks.stream().filter(Mark::asksForChange).count());
  }

  /** The marks as a list shows them: those of one deleted sentence are one line. */
  @Internal
  public static List<Mark> listed(List<Mark> marks) {
    List<Mark> listed = new ArrayList<>();
    for (Mark mark : marks) {
      if (listed.isEmpty() || !mark.repeats(listed.get(listed.size() - 1))) {
        listed.add(mark);
      }
    }
    return listed;
  }

  /** The corrections that still stand in the draft. */
  public List<Mark> corrections() {
    return marks.stream()
        .filter(mark -> mark.isCorrection() && mark.status() == Mark.Status.OPEN)
        .toList();
  }

  /** Whether work that was handed back has since been emptied, or replaced by another text. */
  @Internal
  public boolean isReplaced() {
    return unrelated && marks.isEmpty() && outOfFocus == 0;
  }

  /** How many marked places the student changed in another way, rewrote or deleted. */
  @Internal
  public int changed() {
    return (int)
        listed(marks).stream().filter(mark -> mark.status() == Mark.Status.CHANGED).count();
  }

  /** How many of those that it counts are improvements, and not mistakes. */
  @Internal
  public int improvements() {
    return (int) marks.stream().filter(Mark::isOutstanding).filter(Mark::isImprovement).count();
  }

  /** The length of the essay as it was marked. */
  public int words() {
    return Limits.words(marked);
  }

  @Internal
  @Override
  public <T> T match(Function<RevisionFindings, T> onDraft, Function<AnswerFindings, T> onAnswer) {
    return onDraft.apply(this);
  }

  @Override
  public int count() {
    return (int) marks.stream().filter(Mark::isOutstanding).count();
  }
}
