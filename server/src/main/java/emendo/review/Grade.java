package emendo.review;

import static java.util.stream.Collectors.joining;

import emendo.text.Internal;
import java.util.List;

/**
 * The mark that a tutor gave for one criterion. Emendo never gives one, nor adds them up.
 *
 * @param value a number such as {@code 6.5}, or a letter such as {@code B+}
 */
@Internal
public record Grade(Criterion criterion, String value) {
  /** With its scale, as in "6.5 / 9". */
  public String shown() {
    return criterion.max() == null ? value : value + " / " + criterion.max();
  }

  /** As a tutor writes them: "TR 6 CC 5". */
  public static String inShort(List<Grade> grades) {
    return grades.stream()
        .map(grade -> grade.criterion.code() + " " + grade.value)
        .collect(joining(" "));
  }

  /** For a student: "Task response 6 / 9 · Coherence and cohesion 5 / 9". */
  public static String inFull(List<Grade> grades) {
    return grades.stream()
        .map(grade -> grade.criterion.title() + " " + grade.shown())
        .collect(joining(" · "));
  }
}
