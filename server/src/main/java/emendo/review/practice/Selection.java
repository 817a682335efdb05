package emendo.review.practice;

import emendo.text.Internal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Chooses the mistakes that are most worth practising. Each type has a need, and the next sentence
 * goes to the type with the most need for each sentence that it already has.
 */
@Internal
public final class Selection {
  /** What a type's need is multiplied by for each later essay that is free of it. */
  private static final double FADING = 0.4;

  private static final double MENDED = 0.5;
  private static final double EACH_RETURN = 0.5;

  private record Candidate(Mistake mistake, int student, int age) {}

  /** One type of error, over all the students that were added. */
  private static final class Type {
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Mistake> chosen = new ArrayList<>();
    private double need;
    private int most;
  }

  private final Map<String, Type> types = new TreeMap<>();
  private int students;

  /**
   * Adds one student's essays, oldest first. Only the mistakes that are {@code wanted} are chosen.
   */
  public Selection add(List<PastEssay> essays, Predicate<Mistake> wanted) {
    essays.stream()
        .flatMap(essay -> essay.codes().stream())
        .distinct()
        .forEach(code -> addType(code, essays, wanted));
    students++;
    return this;
  }

  private void addType(String code, List<PastEssay> essays, Predicate<Mistake> wanted) {
    Type type = types.computeIfAbsent(code, unused -> new Type());
    double errors = 0;
    double open = 0;
    int essaysWithIt = 0;
    int essaysSince = 0;
    for (int i = 0; i < essays.size(); i++) {
      int count = Collections.frequency(essays.get(i).codes(), code);
      errors += count;
      essaysWithIt += count > 0 ? 1 : 0;
      essaysSince = count > 0 ? 0 : essaysSince + 1;
      for (Mistake mistake : essays.get(i).mistakes()) {
        if (mistake.label().code().equals(code)) {
          errors -= mistake.mended() ? 1 - MENDED : 0;
          if (wanted.test(mistake)) {
            open += mistake.mended() ? MENDED : 1;
            type.candidates.add(new Candidate(mistake, students, essays.size() - 1 - i));
          }
        }
      }
    }
    double fading = Math.pow(FADING, essaysSince);
    type.need += errors * (1 + EACH_RETURN * (essaysWithIt - 1)) * fading;
    type.most += (int) Math.ceil(open * fading);
  }

  /** The neediest type comes first. No sentence comes twice, since each would answer the other. */
  public List<Mistake> choose(int count, int mostTypes) {
    List<Type> byNeed =
        types.values().stream()
            .filter(type -> !type.candidates.isEmpty())
            .sorted(Comparator.comparingDouble(type -> -type.need))
            .limit(mostTypes)
            .toList();
    Set<String> sentences = new HashSet<>();
    Map<Integer, Integer> byStudent = new HashMap<>();
    // No one student fills a class's sheet, unless the others have nothing to give.
    for (int share : new int[] {count / Math.max(1, students) + 1, count}) {
      Predicate<Candidate> fair = each -> byStudent.getOrDefault(each.student, 0) < share;
      while (sentences.size() < count) {
        Optional<Type> next =
            byNeed.stream()
                .filter(
                    type ->
                        type.chosen.size() < type.most && type.candidates.stream().anyMatch(fair))
                .min(Comparator.comparingDouble(type -> -type.need / (type.chosen.size() + 1)));
        if (next.isEmpty()) {
          break;
        }
        Type type = next.get();
        Candidate best =
            type.candidates.stream().filter(fair).min(preference(type, byStudent)).orElseThrow();
        type.candidates.remove(best);
        if (sentences.add(best.mistake.corrected())) {
          type.chosen.add(best.mistake);
          byStudent.merge(best.student, 1, Integer::sum);
        }
      }
    }
    return byNeed.stream().flatMap(type -> type.chosen.stream()).toList();
  }

  private static Comparator<Candidate> preference(Type type, Map<Integer, Integer> byStudent) {
    return Comparator.comparing((Candidate each) -> each.mistake.mended())
        .thenComparing(each -> byStudent.getOrDefault(each.student, 0))
        .thenComparing(each -> type.chosen.stream().anyMatch(taken -> isAlike(taken, each.mistake)))
        .thenComparing(Candidate::age);
  }

  private static boolean isAlike(Mistake one, Mistake other) {
    return one.original().equals(other.original()) && one.replacement().equals(other.replacement());
  }
}
