package emendo.correction;

import static emendo.text.LearnerText.EXPLANATIONS;

import emendo.text.Internal;
import java.util.List;

/**
 * What a revision changed: corrections in text order, and notices about the pair as a whole.
 *
 * @param unrelated whether the texts have so little in common that one rewriting stands for all
 *     corrections
 */
public record Comparison(List<Correction> corrections, List<String> notices, boolean unrelated) {
  @Internal
  public Comparison {}

  /** A copy that is made from a comparison's two lists is unrelated if that one was. */
  public Comparison(List<Correction> corrections, List<String> notices) {
    this(corrections, notices, notices.contains(unrelatedNotice()));
  }

  static Comparison ofRelated(List<Correction> corrections) {
    return new Comparison(corrections, List.of(), false);
  }

  static Comparison ofUnrelated(List<Correction> rewriting) {
    return new Comparison(rewriting, List.of(unrelatedNotice()), true);
  }

  private static String unrelatedNotice() {
    return EXPLANATIONS.of("sentence.unrelated.notice");
  }
}
