package emendo.correction.align;

import emendo.correction.Correction.Kind;

/**
 * Sentences that the revision changed.
 *
 * @param kind {@code ERROR} where the two sides are worth comparing word by word
 */
public record Passage(Kind kind, Region region) {}
