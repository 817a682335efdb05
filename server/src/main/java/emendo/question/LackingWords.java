package emendo.question;

import emendo.question.gap.ReferenceGap;
import emendo.question.model.Judge;
import emendo.question.verdict.Verdict;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Shows the tutor which words of each point the answer lacks. */
final class LackingWords {
  private LackingWords() {}

  /** An unsure point has none. */
  static List<Assessment.Part> of(List<Verdict> verdicts, List<ReferenceGap> gaps) {
    List<Assessment.Part> parts = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      if (verdict.point().status() == Point.Status.UNSURE) {
        continue;
      }
      int first = parts.size();
      for (Judge.WordScore word : verdict.words()) {
        Assessment.State state = state(word.span(), gaps);
        boolean goesOn = parts.size() > first && parts.get(parts.size() - 1).state() == state;
        Span span = goesOn ? parts.remove(parts.size() - 1).span().union(word.span()) : word.span();
        parts.add(new Assessment.Part(span, state));
      }
    }
    return List.copyOf(parts);
  }

  private static Assessment.State state(Span word, List<ReferenceGap> gaps) {
    return gaps.stream()
        .filter(gap -> gap.span().overlaps(word))
        .map(gap -> gap.isConflict() ? Assessment.State.CONTRADICTED : Assessment.State.MISSING)
        .findFirst()
        .orElse(Assessment.State.COVERED);
  }
}
