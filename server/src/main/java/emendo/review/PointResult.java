package emendo.review;

import emendo.question.Point;
import emendo.text.Internal;
import emendo.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * What one answer does with one point of the reference.
 *
 * @param span where the point stands in the reference's source
 * @param text its words; null where the tutor switched answers off or the reference is sealed
 * @param misspelt whether a gap has the right word in the wrong spelling, which earns no point
 * @param overruled whether the status is the tutor's
 */
@Internal
public record PointResult(
    Span span, @Nullable String text, Point.Status status, boolean misspelt, boolean overruled) {}
