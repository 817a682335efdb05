package emendo.review;

import emendo.text.Span;

/**
 * A place named by its words and those around them, so that it survives edits elsewhere.
 *
 * @param text empty for a place between two words
 * @param occurrence which of several places that fit equally well is meant, from zero
 */
public record Anchor(String before, String text, String after, int occurrence) {
  public static Anchor at(String prose, Span span) {
    return new Places(prose).anchor(span);
  }
}
