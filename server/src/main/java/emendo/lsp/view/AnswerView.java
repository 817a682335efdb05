package emendo.lsp.view;

import static emendo.text.LearnerText.EDITOR;
import static emendo.text.LearnerText.REVIEW;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.Status;
import emendo.lsp.result.JudgedPoint;
import emendo.lsp.result.Outcome;
import emendo.question.Point;
import emendo.question.Question;
import emendo.review.AnswerFindings;
import emendo.review.Gap;
import emendo.review.Note;
import emendo.review.Score;
import emendo.review.closed.Kind;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;

/**
 * An answer: each gap is a question, and nothing shows the expected words until they are asked for.
 */
@Internal
public final class AnswerView extends ReviewedView {
  private static final int MOST_POINTS_OFFERED = 6;

  private final Outcome.OfAnswer reviewed;
  private final AnswerFindings findings;
  private final List<AnswerFindings.Task> skipped;

  AnswerView(Context context, Outcome.OfAnswer reviewed) {
    super(context);
    this.reviewed = reviewed;
    findings = reviewed.findings();
    skipped = findings.tasks().stream().filter(AnswerFindings.Task::skipped).toList();
  }

  @Override
  List<Annotation> annotate() {
    List<String> notices = new ArrayList<>(findings.notices());
    skipped.forEach(task -> notices.remove(task.skippedMessage()));
    return Stream.of(
            findings.questions().stream().map(this::annotation),
            skipped.stream().map(this::annotation),
            findings.tasks().stream().filter(task -> task.score().unsure() > 0).map(this::unsure),
            findings.setAside().stream().map(this::setAside),
            Annotation.notices(page, notices))
        .flatMap(each -> each)
        .toList();
  }

  @Override
  public Headline headline() {
    int questions = findings.questions().size();
    int setAside = findings.setAside().size();
    String summary =
        findings.score().text()
            + (questions == 0 ? "" : " · " + EDITOR.of("answer.questions", questions))
            + (skipped.isEmpty() ? "" : " · " + EDITOR.of("answer.skipped", skipped.size()))
            + (setAside == 0 ? "" : " · " + EDITOR.of("answer.set-aside", setAside));
    return new Headline(
        "answer", partner, summary, estimate(findings.tasks(), findings.score()), null);
  }

  /** The score, and for a worksheet that of each question. */
  public static String scoreInFull(Outcome.OfAnswer reviewed) {
    AnswerFindings findings = reviewed.findings();
    return estimate(findings.tasks(), findings.score())
        + findings.tasks().stream()
            .filter(task -> !task.number().isEmpty() && !task.score().isFull())
            .map(task -> " " + REVIEW.of("task", task.number()) + ": " + task.score().text() + ".")
            .collect(Collectors.joining());
  }

  @Override
  public List<CodeLens> lenses() {
    List<CodeLens> lenses = new ArrayList<>();
    for (Gap gap : findings.questions()) {
      String doubt = gap.kind() == Question.Kind.CONFLICT ? gap.title() + ": " : "";
      lenses.add(
          lens(
              gap.span(),
              canAskForHint(gap)
                  ? Commands.NOTE.titled(
                      doubt + gap.question(),
                      Arguments.note(page.uri(), Note.Type.SHOW_HINT, gap.id()))
                  : new Command(Markup.plain(doubt + gap.withHelp()), "")));
    }
    skipped.forEach(
        task -> lenses.add(lens(task.answer(), new Command(task.skippedMessage(), ""))));
    if (!findings.setAside().isEmpty()) {
      lenses.add(
          lens(
              findings.setAside().get(0).span(),
              Commands.RESTORE_QUESTIONS.titled(
                  EDITOR.of("question.bring-back.count", findings.setAside().size()),
                  Arguments.on(page.uri()))));
    }
    if (findings.tasks().stream().anyMatch(task -> !task.skipped() && !task.answer().isEmpty())) {
      lenses.add(
          lens(
              Span.at(0),
              Commands.SHOW_SCORE.titled(findings.score().text(), Arguments.on(page.uri()))));
    }
    return lenses;
  }

  private CodeLens lens(Span span, Command command) {
    return new CodeLens(page.range(span), command, null);
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    List<Gap> pointedAt = page.pointedAt(findings.questions(), Gap::span, pointer);
    for (Gap gap : pointedAt) {
      if (canAskForHint(gap)) {
        help(actions, "question.ask-hint", Note.Type.SHOW_HINT, gap);
      } else if (gap.expected() != null && gap.asked() != Gap.Help.ANSWER) {
        help(actions, "question.ask-answer", Note.Type.SHOW_ANSWER, gap);
      }
      help(actions, "question.put-aside", Note.Type.SET_ASIDE, gap);
    }
    String name = reviewed.subject().source().name();
    if (reviewed.submission().notes().ofType(Note.Type.SET_ASIDE).stream()
        .anyMatch(note -> note.answer().equals(name))) {
      actions.onDocument(EDITOR.of("question.bring-back"), Commands.RESTORE_QUESTIONS);
    }
    if (user.isTutor() && partner != null) {
      pointedAt.forEach(gap -> offerToTutor(gap, actions));
      findings.tasks().stream()
          .filter(task -> !task.answer().isEmpty() && page.isPointedAt(task.answer(), pointer))
          .limit(1)
          .forEach(
              task -> {
                actions.note("Tutor: accept this answer", Note.Type.ACCEPT_ANSWER, task.number());
                offerVerdicts(task, actions);
              });
      actions.onDocument("Tutor: add a question…", Commands.ADD_QUESTION);
      TutorActions.offerUndo(reviewed, actions);
    }
    if (partner != null) {
      actions.onDocument(EDITOR.of("partner.open-reference"), Commands.OPEN_PARTNER);
    }
  }

  /** The rest of a long reference's points are reached from the reference. */
  private void offerVerdicts(AnswerFindings.Task task, Actions actions) {
    task.points().stream()
        .sorted(Comparator.comparing(point -> point.status() == Point.Status.COVERED))
        .limit(MOST_POINTS_OFFERED)
        .map(point -> new JudgedPoint(reviewed, task, point))
        .forEach(
            point -> {
              String words = Markup.quote(point.words());
              if (point.status() != Point.Status.COVERED) {
                actions.note("Tutor: give the point " + words, Note.Type.POINT_COVERED, point.id());
              }
              if (point.status() == Point.Status.COVERED || point.status() == Point.Status.UNSURE) {
                actions.note(
                    "Tutor: refuse the point " + words, Note.Type.POINT_MISSING, point.id());
              }
            });
  }

  /** A student should know which answer the score leaves open, though nothing is underlined. */
  private Annotation unsure(AnswerFindings.Task task) {
    return new Annotation(
            task.answer(), null, null, () -> new Markup().paragraph(task.score().doubt()))
        .listed(
            page,
            "unsure-" + task.number(),
            task.number().isEmpty()
                ? EDITOR.of("answer.for-tutor")
                : REVIEW.of("task", task.number()),
            task.score().doubt(),
            false);
  }

  static void offerToTutor(Gap gap, Actions actions) {
    actions.note(
        "Tutor: reword " + Markup.quote(gap.question()) + "…", Note.Type.REWORD_QUESTION, gap.id());
    actions.note("Tutor: drop " + Markup.quote(gap.question()), Note.Type.DROP_QUESTION, gap.id());
  }

  private void help(Actions actions, String titleKey, Note.Type type, Gap gap) {
    actions.run(
        CodeActionKind.QuickFix,
        Commands.NOTE.titled(
            EDITOR.of(titleKey, gap.question()), Arguments.note(page.uri(), type, gap.id())));
  }

  private Annotation annotation(AnswerFindings.Task task) {
    String message = task.skippedMessage();
    return new Annotation(
            task.answer(),
            Annotation.diagnostic(
                page.range(task.answer()), DiagnosticSeverity.Information, "skipped", message),
            null,
            () -> new Markup().paragraph(message))
        .listed(
            page,
            "skipped-" + task.number(),
            REVIEW.of("task", task.number()),
            EDITOR.of("answer.none"),
            true);
  }

  private Annotation setAside(Gap gap) {
    return new Annotation(
            gap.span(),
            null,
            null,
            () -> new Markup().labelled(EDITOR.of("question.aside"), gap.question()))
        .listed(page, gap.id(), EDITOR.of("question.aside"), gap.question(), false);
  }

  private Annotation annotation(Gap gap) {
    Range range = page.range(gap.span());
    boolean conflict = gap.kind() == Question.Kind.CONFLICT;

    AnswerFindings.Task task =
        findings.tasks().stream()
            .filter(each -> each.number().equals(gap.number()))
            .findFirst()
            .orElseThrow();
    return new Annotation(
        gap.span(),
        Annotation.diagnostic(
            range,
            DiagnosticSeverity.Information,
            gap.kind().name().toLowerCase(Locale.ROOT),
            gap.withHelp()),
        new Status.Finding(
            gap.id(),
            range,
            gap.number().isEmpty() ? gap.title() : REVIEW.of("task", gap.number()),
            Markup.plain(gap.question()),
            true),
        () ->
            new Markup()
                .heading(gap.question(), "")
                .paragraph(
                    (conflict ? EDITOR.of("question.doubt") + " " : "")
                        + (gap.equals(firstOn(gap)) ? estimate(List.of(task), task.score()) : ""))
                .labelled(
                    EDITOR.of("question.hint"), gap.asked() == Gap.Help.NONE ? null : gap.hint())
                .labelled(
                    EDITOR.of("question.answer"),
                    gap.asked() == Gap.Help.ANSWER ? gap.expected() : null));
  }

  /** Questions on the same words share a hover, which gives the estimate once. */
  private Gap firstOn(Gap gap) {
    return findings.questions().stream()
        .filter(other -> other.span().equals(gap.span()))
        .findFirst()
        .orElseThrow();
  }

  private static boolean canAskForHint(Gap gap) {
    return gap.hint() != null && gap.asked() == Gap.Help.NONE;
  }

  private static String estimate(List<AnswerFindings.Task> tasks, Score score) {
    return EDITOR.of("answer.score", score.text())
        + (tasks.stream().anyMatch(task -> task.kind() == Kind.OPEN)
            ? " " + EDITOR.of("answer.estimate")
            : "");
  }
}
