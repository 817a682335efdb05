package emendo.report;

import emendo.review.Findings;
import emendo.review.Mark;
import emendo.review.RevisionFindings;
import emendo.review.practice.Practice;
import emendo.text.Internal;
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

  boolean isSuggested() {
    return findings instanceof RevisionFindings essay && essay.suggested();
  }

  Span spanOf(Mark mark) {
    return mended ? Objects.requireNonNull(mark.revisedSpan()) : mark.span();
  }

  /** Whether it is an exercise, which repeats mistakes and so counts in no figure. */
  @Internal
  public boolean isPractice() {
    return findings instanceof RevisionFindings essay && Practice.hasMade(essay.marks());
  }

  /** Empty for work that counts as marked. */
  @Internal
  public String whyNotMarked() {
    if (!(findings instanceof RevisionFindings essay)) {
      return "";
    }
    String revision = partner.prose().text();
    if (revision.isBlank() && !partner.isSealed()) {
      return "Its revision is empty.";
    }
    if (essay.unrelated()) {
      return essay.isReplaced()
          ? "The student emptied or replaced the text that was marked."
          : "Its revision seems to be another text.";
    }
    boolean sameWords = partner.isSealed() || letters(revision).equals(letters(essay.marked()));
    boolean untouched = sameWords && essay.isEmpty();
    return essay.words() == 0
        ? "It has no words."
        : untouched ? "Its revision has no change and no note." : "";
  }

  private static String letters(String text) {
    return text.replaceAll("\\P{Alnum}", "");
  }
}
