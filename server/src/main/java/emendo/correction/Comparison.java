package emendo.correction;

import java.util.List;

/** What a revision changed: corrections in text order, and notices about the pair as a whole. */
public record Comparison(List<Correction> corrections, List<String> notices) {
  static final String UNRELATED =
      "These two texts seem unrelated, so they were not compared word by word."
          + " Check that the revision belongs to this draft.";

  /** Whether the texts have so little in common that one rewriting stands for all corrections. */
  public boolean unrelated() {
    return notices.contains(UNRELATED);
  }
}
