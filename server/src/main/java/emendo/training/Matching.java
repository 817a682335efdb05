package emendo.training;

import emendo.correction.align.Region;
import emendo.correction.align.Revision;

/** When a correction that was found counts as one that was marked. */
public enum Matching {
  /** Each, applied alone, leaves the same words; unchanged words at their edges do not matter. */
  EFFECT,
  /** They take in the same words, changed or not. This is the paper's way. */
  SPAN;

  Effect key(Revision revision, Region region) {
    return this == EFFECT ? Effect.of(revision, region) : Effect.asMarked(revision, region);
  }
}
