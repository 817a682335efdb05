package emendo.review;

import emendo.question.Point.Status;
import emendo.text.Internal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Puts a class's answers to one question into the order in which a tutor confirms them. */
@Internal
public final class LikeAnswers {
  private static final Comparator<Likeness> BY_VERDICT =
      Comparator.comparing((Likeness answer) -> !answer.statuses.contains(Status.UNSURE))
          .thenComparing(answer -> answer.text.isEmpty())
          .thenComparingLong(
              answer -> answer.statuses.stream().filter(Status.COVERED::equals).count())
          .thenComparing(answer -> answer.statuses.toString());

  private record Likeness(String text, List<Status> statuses, Set<String> words) {
    static Likeness of(String written, List<PointResult> points) {
      String text = wording(written);
      return new Likeness(
          text,
          points.stream().map(PointResult::status).toList(),
          Set.copyOf(Places.wordsOf(text)));
    }

    double overlap(Likeness other) {
      Set<String> all = new HashSet<>(words);
      all.addAll(other.words);
      return (double) (words.size() + other.words.size() - all.size()) / Math.max(1, all.size());
    }
  }

  private LikeAnswers() {}

  /** The same for two answers that differ only in capitals, spacing, quotes and a last stop. */
  public static String wording(String answer) {
    return String.join(" ", Places.wordsOf(answer))
        .toLowerCase(Locale.ROOT)
        .replaceFirst(" [.!]$", "");
  }

  /**
   * Groups those with the same words and verdict. The unsure come first, then those with the fewest
   * points, and last the empty. Among those with one verdict, each follows the one most like it.
   */
  public static <T> List<List<T>> group(
      List<T> answers, Function<T, String> text, Function<T, List<PointResult>> points) {
    Map<Likeness, List<T>> groups = new LinkedHashMap<>();
    for (T answer : answers) {
      groups
          .computeIfAbsent(
              Likeness.of(text.apply(answer), points.apply(answer)), unused -> new ArrayList<>())
          .add(answer);
    }
    List<Map.Entry<Likeness, List<T>>> left = new ArrayList<>(groups.entrySet());
    List<List<T>> ordered = new ArrayList<>();
    Likeness last = Likeness.of("", List.of());
    while (!left.isEmpty()) {
      Likeness before = last;
      Map.Entry<Likeness, List<T>> next =
          left.stream()
              .min(
                  Map.Entry.comparingByKey(
                      BY_VERDICT.thenComparingDouble(each -> -each.overlap(before))))
              .orElseThrow();
      left.remove(next);
      ordered.add(next.getValue());
      last = next.getKey();
    }
    return ordered;
  }
}
