package emendo.report.page;

import static emendo.text.LearnerText.REPORTS;
import static emendo.text.LearnerText.REVIEW;

import emendo.correction.explanation.CodeEntry;
import emendo.report.Names;
import emendo.report.ReviewedPair;
import emendo.review.AnswerFindings;
import emendo.review.Gap;
import emendo.review.Grade;
import emendo.review.Mark;
import emendo.review.Reveal;
import emendo.review.RevisionFindings;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One student's text with its feedback beside it. It is built without the partner's text. */
public final class StudentPage {
  private static final int LESSONS = 3;

  private StudentPage() {}

  private record View(
      String title,
      String summary,
      String advice,
      List<Grade> grades,
      String comment,
      List<String> notices,
      boolean hasFixes,
      List<Section> sections,
      boolean hasTypes,
      List<TypeRow> types,
      @Nullable OwnProgress progress,
      @Nullable Script script) {}

  /** What checks typed fixes. {@code page} keeps those of one text apart from another's. */
  private record Script(String policy, String page) {}

  /** The whole of an essay, or the answer to one question that was set. */
  private record Section(
      String task,
      boolean skipped,
      boolean complete,
      String score,
      String doubt,
      List<PagePassage> passages) {}

  private record TypeRow(ErrorType type, Bar bar, @Nullable CodeEntry lesson) {}

  public static String write(ReviewedPair pair) {
    return write(pair, List.of());
  }

  /** With the student's progress since those of {@code others} that are their earlier essays. */
  @Internal
  public static String write(ReviewedPair pair, List<ReviewedPair> others) {
    String title = Names.work(pair.identity());
    Prose prose = pair.subject().prose();
    return Templates.fill(
        "student.html",
        pair.findings()
            .match(
                draft -> essay(title, prose, draft, OwnProgress.of(pair, others)),
                answer -> answer(title, prose, answer)));
  }

  private static View essay(
      String title, Prose prose, RevisionFindings findings, Optional<OwnProgress> progress) {
    List<Card> cards = new ArrayList<>();
    // The one correction between unrelated texts holds the whole revision.
    for (Mark mark :
        findings.unrelated() ? List.<Mark>of() : RevisionFindings.listed(findings.marks())) {
      cards.add(
          Card.of(
              cards.size() + 1, mark, prose, progress.map(own -> own.repeats(mark)).orElse("")));
    }
    Section whole =
        new Section(
            "",
            false,
            false,
            "",
            "",
            new PagePassages(prose, cards).of(new Span(0, prose.text().length())));
    List<TypeRow> rows = findings.unrelated() ? List.of() : chart(findings.marks());
    boolean hasFixes = cards.stream().anyMatch(Card::hasFix);
    String advice =
        findings.count() == 0 || cards.isEmpty()
            ? ""
            : hasFixes ? REPORTS.of("advice.with-fixes") : REPORTS.of("advice.essay");
    return new View(
        title,
        summary(findings),
        advice,
        findings.grades(),
        findings.comment(),
        findings.notices(),
        hasFixes,
        List.of(whole),
        !rows.isEmpty(),
        rows,
        progress.orElse(null),
        cards.stream().anyMatch(card -> card.attempt() != null)
            ? new Script(
                Templates.policyFor("student.js"),
                Integer.toHexString((title + findings.marked()).hashCode()))
            : null);
  }

  /** A rule's example may be the very correction, so there is none while any is hidden. */
  private static List<TypeRow> chart(List<Mark> marks) {
    boolean revealed = marks.stream().allMatch(mark -> mark.label().reveal() == Reveal.ANSWER);
    List<ErrorType> types = ErrorType.tally(marks);
    List<TypeRow> rows = new ArrayList<>();
    for (ErrorType type : types) {
      rows.add(
          new TypeRow(
              type,
              Bar.of(String.valueOf(type.count()), type.count(), types.get(0).count()),
              type.entry().filter(entry -> revealed && rows.size() < LESSONS).orElse(null)));
    }
    return rows;
  }

  private static String summary(RevisionFindings findings) {
    long done = findings.marks().stream().filter(mark -> mark.status() == Mark.Status.DONE).count();
    List<String> parts = new ArrayList<>(List.of(REPORTS.of("summary.words", findings.words())));
    if (findings.unrelated()) {
      return findings.isReplaced() ? REPORTS.of("summary.replaced") : parts.get(0);
    }
    if (findings.count() > 0) {
      parts.add(REPORTS.of("summary.places", findings.count()));
    } else if (findings.outOfFocus() > 0) {
      parts.add(REPORTS.of("summary.none-in-focus"));
    } else if (findings.changed() == 0) {
      parts.add(
          findings.marks().isEmpty()
              ? REPORTS.of("summary.unmarked")
              : REPORTS.of("summary.clean"));
    }
    if (done > 0) {
      parts.add(findings.progress());
    }
    if (findings.changed() > 0) {
      parts.add(REPORTS.of("summary.changed", findings.changed()));
    }
    if (findings.outOfFocus() > 0) {
      parts.add(REPORTS.of("summary.focus"));
    }
    return String.join(" · ", parts);
  }

  private static View answer(String title, Prose prose, AnswerFindings findings) {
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
              (task.number().isEmpty() ? "" : REVIEW.of("task", task.number()) + ". ")
                  + task.prompt(),
              task.skipped(),
              task.score().isFull(),
              task.number().isEmpty() || task.skipped() ? "" : task.score().text(),
              task.score().doubt(),
              new PagePassages(prose, cards).of(stretch)));
    }
    String summary =
        findings.score().text()
            + (number == 0 ? "" : " · " + REPORTS.of("summary.questions", number));
    return new View(
        title,
        summary,
        number == 0 ? "" : REPORTS.of("advice.answer"),
        List.of(),
        "",
        findings.notices(),
        false,
        sections,
        false,
        List.of(),
        null,
        null);
  }
}
