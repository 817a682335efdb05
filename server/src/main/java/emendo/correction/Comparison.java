package emendo.correction;

import java.util.List;

/** What a revision changed: corrections in text order, and notices about the pair as a whole. */
public record Comparison(List<Correction> corrections, List<String> notices) {}
