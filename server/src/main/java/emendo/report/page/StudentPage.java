package emendo.report.page;

import emendo.report.Names;
import emendo.report.Numbers;
import emendo.report.ReviewedPair;
import emendo.review.AnswerFindings;
import emendo.review.Gap;
import emendo.review.Mark;
import emendo.review.RevisionFindings;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;

/** One student's text with its feedback beside it. It is built without the partner's text. */
public final class StudentPage {
  private StudentPage() {}

  private record View(
      String title,
      String assignment,
      String summary,
      String advice,
      String comment,
      List<String> notices,
      boolean hasFixes,
      List<Section> sections,
      boolean hasTypes,
      List<TypeRow> types) {}

  /** The whole of an essay, or the answer to one question that was set. */
  private record Section(String task, boolean skipped, boolean complete, List<Passage> passages) {}

  private record TypeRow(ErrorType type, Bar bar) {}

  public static String write(ReviewedPair pair) {
    String student = Names.student(pair.identity().student());
    String assignment = Names.assignment(pair.identity().assignment());
    Prose prose = pair.subject().prose();
    return Templates.fill(
        "student.html",
        pair.findings() instanceof RevisionFindings revision
            ? essay(student, assignment, prose, revision)
            : answer(student, assignment, prose, (AnswerFindings) pair.findings()));
  }

  private static View essay(
      String student, String assignment, Prose prose, RevisionFindings findings) {
    List<Card> cards = new ArrayList<>();
    // The one correction between unrelated texts holds the whole revision.
    for (Mark mark : findings.unrelated() ? List.<Mark>of() : findings.marks()) {
      cards.add(Card.of(cards.size() + 1, mark, prose));
    }
    Section whole =
        new Section(
            "", false, false, new Passages(prose, cards).of(new Span(0, prose.text().length())));
    List<ErrorType> types = findings.unrelated() ? List.of() : ErrorType.tally(findings.marks());
    List<TypeRow> rows =
        types.stream()
            .map(
                type ->
                    new TypeRow(
                        type,
                        Bar.of(String.valueOf(type.count()), type.count(), types.get(0).count())))
            .toList();
    boolean hasFixes = cards.stream().anyMatch(Card::hasFix);
    String advice =
        findings.count() == 0 || cards.isEmpty()
            ? ""
            : hasFixes
                ? "Try to correct each marked place yourself. Then open its note to check."
                : "Try to correct each marked place yourself.";
    return new View(
        "Feedback for " + student,
        assignment,
        summary(findings),
        advice,
        findings.comment(),
        findings.notices(),
        hasFixes,
        List.of(whole),
        !rows.isEmpty(),
        rows);
  }

  private static String summary(RevisionFindings findings) {
    long done = findings.marks().stream().filter(mark -> mark.status() == Mark.Status.DONE).count();
    return Numbers.count(findings.words(), "word")
        + (findings.unrelated()
            ? ""
            : " · "
                + (findings.count() == 0
                    ? "nothing to correct"
                    : Numbers.count(findings.count(), "place") + " to look at"))
        + (done == 0 ? "" : " · " + done + " done")
        + (findings.outOfFocus() == 0 ? "" : " · only some types of error are marked");
  }

  private static View answer(
      String student, String assignment, Prose prose, AnswerFindings findings) {
    List<Section> sections = new ArrayList<>();
    int number = 0;
    for (AnswerFindings.Task task : findings.tasks()) {
      List<Card> cards = new ArrayList<>();
      for (Gap gap : findings.questions()) {
        if (gap.number().equals(task.number())) {
          cards.add(Card.of(++number, gap, prose));
        }
      }
      Span stretch =
          cards.stream().map(Card::span).reduce(ProseSpans.of(prose, task.answer()), Span::union);
      sections.add(
          new Section(
              (task.number().isEmpty() ? "" : "Question " + task.number() + ". ") + task.prompt(),
              task.skipped(),
              cards.isEmpty() && task.coverage() == 1,
              new Passages(prose, cards).of(stretch)));
    }
    String summary =
        "About "
            + Numbers.percent(findings.coverage())
            + " of the answer is there"
            + (number == 0 ? "" : " · " + Numbers.count(number, "question") + " to think about");
    return new View(
        "Feedback for " + student,
        assignment,
        summary,
        number == 0 ? "" : "Use the questions to make your answer complete.",
        "",
        findings.notices(),
        false,
        sections,
        false,
        List.of());
  }
}
