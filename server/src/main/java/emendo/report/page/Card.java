package emendo.report.page;

import static emendo.text.LearnerText.REPORTS;

import emendo.report.Excerpt;
import emendo.review.Gap;
import emendo.review.Mark;
import emendo.review.Reveal;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One numbered note beside a student's text. A text that is empty is not shown.
 *
 * @param span where it stands in the prose
 * @param style the CSS class of the note and of its words
 * @param prompt what the student reads at once
 * @param fix what a click shows of a correction
 * @param expected what a click shows of a question
 * @param repeats an earlier essay that had the very same mistake
 */
record Card(
    int number,
    Span span,
    String style,
    String title,
    String code,
    Excerpt context,
    String prompt,
    String comment,
    String hint,
    boolean hasFix,
    Fix fix,
    String expected,
    @Nullable Attempt attempt,
    String repeats) {
  private static final int REACH = 18;

  /** A change of words, either side of which may be empty, and the reason for it. */
  record Fix(String from, String to, String why) {
    static final Fix NONE = new Fix("", "", "");

    static Fix of(Mark mark, String from) {
      String to = mark.replacement();
      return to == null ? NONE : new Fix(from.strip(), to.strip(), mark.explanation());
    }
  }

  static Card of(int number, Mark mark, Prose prose, String repeats) {
    Span span = Excerpt.withoutOuterSpace(prose.text(), ProseSpans.of(prose, mark.span()));
    boolean done = mark.status() == Mark.Status.DONE;
    boolean hasFix = mark.fix().isPresent();
    String style =
        done
            ? "done"
            : mark.kind() == Mark.Kind.PRAISE
                ? "praise"
                : mark.isOutstanding() && !mark.isImprovement() ? "error" : "remark";
    return new Card(
        number,
        span,
        style,
        done ? REPORTS.of("card.done", mark.title()) : mark.title(),
        mark.isError() ? mark.code() : "",
        Excerpt.of(prose.text(), span, REACH),
        hasFix || (done && mark.label().reveal() != Reveal.ANSWER) ? "" : mark.explanation(),
        mark.comment(),
        "",
        hasFix,
        hasFix ? Fix.of(mark, span.of(prose.text())) : Fix.NONE,
        "",
        Attempt.of(mark, prose.text(), span).orElse(null),
        repeats);
  }

  static Card of(int number, Gap gap, Prose prose) {

    return new Card(
        number,
        ProseSpans.of(prose, gap.span()),
        "question",
        gap.title(),
        "",
        new Excerpt("", "", ""),
        gap.question(),
        "",
        Objects.requireNonNullElse(gap.hint(), ""),
        false,
        Fix.NONE,
        Objects.requireNonNullElse(gap.expected(), ""),
        null,
        "");
  }

  boolean isQuestion() {
    return style.equals("question");
  }
}
