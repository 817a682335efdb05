package emendo.correction.align;

import emendo.correction.Correction.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Sentences that the revision changed.
 *
 * @param kind {@code ERROR} where the two sides are worth comparing word by word
 * @param twins for a sentence that moves away: it, and what it is in its new place
 */
public record Passage(Kind kind, Region region, @Nullable Region twins) {
  Passage(Kind kind, Region region) {
    this(kind, region, null);
  }
}
