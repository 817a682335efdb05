package emendo.review;

import emendo.correction.Correction;
import emendo.text.Internal;
import java.util.List;
import java.util.Objects;

/**
 * A draft's prose with the tutor's marks, nothing hidden. It is what handing back freezes, so that
 * neither a newer model nor a change of mind moves a student's marks.
 *
 * @param reveal how much of it the student may see
 * @param oneMore whether the student may ask for one step more
 * @param focus the error types that the tutor chose to show
 * @param grades the tutor's marks for the essay
 */
public record Marking(
    String draft,
    List<Mark> marks,
    String comment,
    boolean unrelated,
    List<String> notices,
    Reveal reveal,
    boolean oneMore,
    Settings.Focus focus,
    @Internal List<Grade> grades) {
  public Marking {
    // A file that was sealed before there were grades has none.
    grades = Objects.requireNonNullElse(grades, List.of());
  }

  public Marking(
      String draft,
      List<Mark> marks,
      String comment,
      boolean unrelated,
      List<String> notices,
      Reveal reveal,
      boolean oneMore,
      Settings.Focus focus) {
    this(draft, marks, comment, unrelated, notices, reveal, oneMore, focus, List.of());
  }

  /** Whether the tutor has left no trace in it. */
  @Internal
  public boolean isEmpty() {
    return marks.isEmpty() && comment.isEmpty() && grades.isEmpty();
  }

  /** With a notice in place of its marks, for a text that is no longer the marked one. */
  Marking unusable(String notice) {
    return new Marking(
        draft, List.of(), comment, true, List.of(notice), reveal, oneMore, focus, grades);
  }

  /** The corrections as the tutor's notes left them. */
  public List<Correction> corrections() {
    return marks.stream()
        .filter(Mark::isCorrection)
        .map(
            mark ->
                new Correction(
                    Correction.Kind.valueOf(mark.kind().name()),
                    mark.span(),
                    mark.original(),
                    Objects.requireNonNull(mark.replacement()),
                    Objects.requireNonNull(mark.revisedSpan()),
                    mark.code(),
                    mark.title(),
                    mark.explanation(),
                    mark.label().hint(),
                    mark.isImprovement()))
        .toList();
  }
}
