package emendo.report;

import emendo.question.Point.Status;
import emendo.question.Question;
import emendo.review.AnswerFindings;
import emendo.review.AnswerFindings.Task;
import emendo.review.Gap;
import emendo.review.Mark;
import emendo.review.PointResult;
import emendo.review.RevisionFindings;
import emendo.review.closed.Kind;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.workspace.Project.Identity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reviewed pairs from marked-up text, with no model involved. */
public final class Fixtures {
  /** Text that would act in a browser, a terminal, a CI log or a spreadsheet if it were let. */
  public static final List<String> ACTIVE_TEXTS =
      List.of(
          "<script>document.title='ran'</script>",
          "\"><img src=x onerror=alert(1)>",
          "{{title}}",
          "\033[2J\033]0;title\007",
          "\u009B31m",
          "::error::mine",
          "\n::stop-commands::x\r::warning::y",
          "##[error]mine",
          "##vso[task.complete]",
          "=1+1",
          "x;=1+1",
          "@SUM(A1)",
          "\u202Eevil",
          "[click](https://example.com) {0}",
          "100%0A");

  private static final Pattern CORRECTION =
      Pattern.compile("\\[(.*?) -> (.*?) \\| (\\w*)]", Pattern.DOTALL);
  private static final Pattern PART = Pattern.compile("\\[([+!?-])(.*?)]");
  private static final Map<String, String> TITLES =
      Map.of("RT", "Wrong preposition", "MD", "Missing determiner", "S", "Spelling");

  private Fixtures() {}

  public static Report report(ReviewedPair... pairs) {
    return new Report(List.of(pairs), List.of(), List.of());
  }

  /**
   * Corrections are written {@code [to -> at | RT]}; with no code, the tutor hid all but the place.
   */
  public static ReviewedPair essay(String assignment, String student, String markedUp) {
    StringBuilder draft = new StringBuilder();
    StringBuilder revised = new StringBuilder();
    List<Mark> marks = new ArrayList<>();
    Matcher found = CORRECTION.matcher(markedUp);
    int done = 0;
    while (found.find()) {
      draft.append(markedUp, done, found.start());
      revised.append(markedUp, done, found.start());
      done = found.end();
      Span span = new Span(draft.length(), draft.append(found.group(1)).length());
      Span mended = new Span(revised.length(), revised.append(found.group(2)).length());
      String code = found.group(3);
      boolean hidden = code.isEmpty();
      Mark.Label label =
          hidden
              ? Mark.Label.of("", "Something to correct", "", "")
              : Mark.Label.of(
                  code,
                  TITLES.getOrDefault(code, code),
                  "Write \"" + found.group(2).strip() + "\".",
                  "");
      marks.add(
          new Mark(
              "id" + marks.size(),
              Mark.Kind.ERROR,
              Mark.Status.OPEN,
              span,
              found.group(1),
              hidden ? null : found.group(2),
              hidden ? null : mended,
              label,
              "",
              span));
    }
    return essay(
        assignment,
        student,
        draft + markedUp.substring(done),
        revised + markedUp.substring(done),
        marks,
        "");
  }

  public static ReviewedPair essay(String markedUp) {
    return essay("trip", "ana", markedUp);
  }

  public static ReviewedPair essay(
      String assignment,
      String student,
      String draft,
      String revised,
      List<Mark> marks,
      String comment) {
    String stem = assignment + "/" + student;
    return new ReviewedPair(
        text(stem + ".draft.md", draft),
        text(stem + ".revised.md", revised),
        new Identity(student, assignment),
        new RevisionFindings(marks, comment, draft, false, 0, List.of()),
        false);
  }

  /** An essay with the given text in every place that a user fills, its file name included. */
  public static ReviewedPair everywhere(String text) {
    Span span = new Span(0, text.length());
    Mark mark =
        new Mark(
            "id",
            Mark.Kind.ERROR,
            Mark.Status.OPEN,
            span,
            text,
            text,
            span,
            Mark.Label.of(text, text, text, text),
            text,
            span);
    return essay(text, text, text + " and " + text, text, List.of(mark), text);
  }

  /**
   * Points of the reference are written {@code [+covered]}, {@code [-missing]}, {@code
   * [!contradicted]} and {@code [?unsure]}.
   */
  public static ReviewedPair answer(
      String student, String answer, String markedUpReference, boolean showsAnswers) {
    String reference = PART.matcher(markedUpReference).replaceAll("$2");
    Span whole = new Span(0, answer.length());
    List<PointResult> points = new ArrayList<>();
    List<Gap> gaps = new ArrayList<>();
    PART.matcher(markedUpReference)
        .results()
        .forEach(
            found -> {
              String words = found.group(2);
              Span span = new Span(0, words.length()).shift(reference.indexOf(words));
              Status status = Status.values()["+-!?".indexOf(found.group(1))];
              points.add(new PointResult(span, showsAnswers ? words : null, status, false, false));
              if (status == Status.MISSING || status == Status.CONTRADICTED) {
                gaps.add(
                    new Gap(
                        "id" + gaps.size(),
                        status == Status.MISSING ? Question.Kind.MISSING : Question.Kind.CONFLICT,
                        "",
                        "What else is there?",
                        whole,
                        showsAnswers ? words : null,
                        null,
                        Gap.Help.NONE,
                        span));
              }
            });
    Task task =
        new Task(
            "",
            "Describe the picture.",
            whole,
            false,
            1 - (double) gaps.size() / points.size(),
            List.of(),
            Kind.OPEN,
            points);
    return new ReviewedPair(
        text("park.answer." + student + ".md", answer),
        text("park.reference.md", reference),
        new Identity(student, "park"),
        new AnswerFindings(gaps, List.of(task), List.of()),
        false);
  }

  private static Text text(String path, String text) {
    return new Text(path, Prose.plain(text), null);
  }
}
