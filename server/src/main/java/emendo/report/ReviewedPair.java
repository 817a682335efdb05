package emendo.report;

import emendo.review.Findings;
import emendo.review.Mark;
import emendo.text.Span;
import emendo.workspace.Project.Identity;
import java.util.Objects;

/**
 * A pair and what its review found.
 *
 * @param subject the student's text: a draft or an answer
 * @param partner the revision or the reference, which no student's page may show
 * @param mended whether the draft is past, so that its corrections are shown in the revision
 */
public record ReviewedPair(
    Text subject, Text partner, Identity identity, Findings findings, boolean mended) {

  /** The file that findings point into. */
  public Text shown() {
    return mended ? partner : subject;
  }

  Span spanOf(Mark mark) {
    return mended ? Objects.requireNonNull(mark.revisedSpan()) : mark.span();
  }
}
