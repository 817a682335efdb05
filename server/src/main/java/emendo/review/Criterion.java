package emendo.review;

import emendo.text.Internal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a tutor gives a mark for.
 *
 * @param code what the tutor writes before the mark
 * @param max the best mark; null where there is no scale, and a letter will do too
 */
@Internal
public record Criterion(String code, String title, @Nullable Integer max) {
  private static final Map<String, List<Criterion>> SETS =
      new TreeMap<>(
          Map.of(
              "ielts",
              ielts("TR", "Task response"),
              "ielts-task-1",
              ielts("TA", "Task achievement"),
              "b2-first",
              List.of(
                  new Criterion("C", "Content", 5),
                  new Criterion("CA", "Communicative achievement", 5),
                  new Criterion("O", "Organisation", 5),
                  new Criterion("L", "Language", 5))));

  /** The criteria of an exam, however its name is typed: "B2 First" or "b2-first". */
  public static Optional<List<Criterion>> ofExam(String name) {
    return SETS.keySet().stream()
        .filter(exam -> exam.replace("-", "").equalsIgnoreCase(name.replaceAll("[\\s_-]", "")))
        .findFirst()
        .map(SETS::get);
  }

  public static List<String> exams() {
    return List.copyOf(SETS.keySet());
  }

  /** As in "Task response (TR)". */
  public String named() {
    return title.equals(code) ? title : title + " (" + code + ")";
  }

  static List<List<Criterion>> ofAllExams() {
    return List.copyOf(SETS.values());
  }

  private static List<Criterion> ielts(String code, String task) {
    return List.of(
        new Criterion(code, task, 9),
        new Criterion("CC", "Coherence and cohesion", 9),
        new Criterion("LR", "Lexical resource", 9),
        new Criterion("GRA", "Grammatical range and accuracy", 9));
  }
}
