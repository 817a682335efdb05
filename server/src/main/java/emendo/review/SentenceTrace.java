package emendo.review;

import emendo.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * What became of one or more marked sentences in a row.
 *
 * @param pieces the student's words that stand for them; for deleted ones, the place where they
 *     were
 * @param reading null where they were rewritten or deleted
 */
record SentenceTrace(Span sentences, Span pieces, @Nullable Reading reading) {
  boolean isGone() {
    return pieces.isEmpty();
  }
}
