package emendo.lsp.view;

import static emendo.text.LearnerText.EDITOR;
import static emendo.text.LearnerText.REVIEW;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.Ranges;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.lsp.result.Outcome;
import emendo.review.Grade;
import emendo.review.Mark;
import emendo.review.Note;
import emendo.review.RevisionFindings;
import emendo.review.Submission;
import emendo.text.Edit;
import emendo.text.LineIndex;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;

/** A draft: each correction is a warning with its fix, as far as the tutor shows it. */
final class DraftView extends ReviewedView {
  private final Outcome.OfDraft reviewed;
  private final RevisionFindings findings;
  private final boolean handedBack;
  private final FixVerdicts verdicts;
  private final Optional<FocusNotice> focus;
  private final LineIndex revisionLines;
  private final List<Mark> marks;

  DraftView(Context context, Outcome.OfDraft reviewed) {
    super(context);
    this.reviewed = reviewed;
    findings = reviewed.findings();
    handedBack = reviewed.submission() instanceof Submission.HandedBack;
    revisionLines = new LineIndex(reviewed.partner().prose().source());
    marks = findings.unrelated() ? List.of() : findings.marks();
    verdicts = new FixVerdicts(reviewed);
    focus = FocusNotice.of(reviewed);
  }

  static Stream<Annotation> aboutTheWhole(ShownText page, RevisionFindings findings) {
    Stream<Annotation> comment =
        Stream.of(findings.comment())
            .filter(text -> !text.isBlank())
            .map(
                text ->
                    Annotation.atTop(
                            page,
                            DiagnosticSeverity.Information,
                            "comment",
                            EDITOR.of("tutor.says", text))
                        .listed(page, "comment", EDITOR.of("tutor.comment"), text, false));
    Stream<Annotation> grades =
        Stream.of(Grade.inFull(findings.grades()))
            .filter(text -> !text.isEmpty())
            .map(
                text ->
                    Annotation.atTop(
                            page,
                            DiagnosticSeverity.Information,
                            "marks",
                            EDITOR.of("tutor.marks.given", text))
                        .listed(
                            page,
                            "marks",
                            EDITOR.of("tutor.marks"),
                            Grade.inShort(findings.grades()),
                            false));
    return Stream.of(Annotation.notices(page, findings.notices()), grades, comment)
        .flatMap(each -> each);
  }

  /** The marks and the start of the comment on the essay, for lenses. */
  static List<Command> tutorsLines(RevisionFindings findings) {
    List<Command> lines = new ArrayList<>();
    if (!findings.grades().isEmpty()) {
      lines.add(
          new Command(
              Markup.plain(EDITOR.of("tutor.marks.given", Grade.inShort(findings.grades()))), ""));
    }
    if (!findings.comment().isBlank()) {
      lines.add(new Command(EDITOR.of("tutor.says", Markup.quote(findings.comment())), ""));
    }
    return lines;
  }

  @Override
  List<Annotation> annotate() {
    // Where a focus hides all that is left, the text would look clean.
    Stream<Annotation> hidden =
        focus.stream()
            .filter(notice -> findings.count() == 0)
            .map(
                notice ->
                    Annotation.atTop(
                        page, DiagnosticSeverity.Information, "notice", notice.message()));
    return Stream.of(
            aboutTheWhole(page, findings),
            hidden,
            RevisionFindings.listed(marks).stream().map(this::annotation))
        .flatMap(each -> each)
        .toList();
  }

  @Override
  public Headline headline() {
    long changed = count(Mark.Status.CHANGED);
    String left =
        findings.count() > 0
            ? EDITOR.of("draft.left", MarkTexts.count(findings.count(), findings.improvements()))
            : changed > 0
                ? EDITOR.of(user.isTutor() ? "draft.changes.tutor" : "draft.changes", changed)
                : focus.isEmpty() ? EDITOR.of("draft.none-left") : EDITOR.of("focus.none");
    List<String> messages = new ArrayList<>(findings.notices());
    if (showsProgress()) {
      messages.add(progress() + ".");
    }
    focus.ifPresent(notice -> messages.add(notice.message()));
    String summary =
        findings.unrelated()
            ? (handedBack ? EDITOR.of("draft.replaced") : EDITOR.of("draft.unrelated"))
            : left + focus.map(notice -> ", " + notice.summary()).orElse("");
    return new Headline(
        "draft",
        partner,
        summary,
        String.join(" ", messages),
        focus
            .filter(notice -> findings.count() == 0)
            .flatMap(notice -> notice.undo(page.uri()))
            .orElse(null));
  }

  @Override
  public List<CodeLens> lenses() {
    List<Command> lines = new ArrayList<>();
    if (showsProgress()) {
      lines.add(
          user.isTutor() && count(Mark.Status.CHANGED) > 0
              ? Commands.REVIEW_CHANGES.titled(progress(), Arguments.on(page.uri()))
              : new Command(progress(), ""));
    }
    focus.ifPresent(notice -> lines.add(notice.lens(page.uri())));
    lines.addAll(tutorsLines(findings));
    return lines.stream().map(line -> new CodeLens(page.range(Span.at(0)), line, null)).toList();
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    List<Mark> pointedAt = page.pointedAt(RevisionFindings.listed(marks), Mark::span, pointer);
    for (Mark mark : pointedAt) {
      String title = MarkTexts.fixTitle(mark) + MarkTexts.placeOfGap(mark, page.source());
      mark.fix().ifPresent(fix -> actions.fix(title, fix, diagnostic(mark)));
      if (mark.label().canAskMore() && mark.isOutstanding()) {
        actions.run(
            CodeActionKind.QuickFix,
            Commands.NOTE.titled(
                EDITOR.of("mark.more", MarkTexts.name(mark.span(), page.source())),
                Arguments.note(page.uri(), Note.Type.ONE_MORE, mark.id())));
      }
    }
    List<Edit> fixes = allFixes();
    if (!fixes.isEmpty()) {
      actions.fixAll(EDITOR.of("draft.apply-all", fixes.size()), fixes);
    }
    if (user.isTutor()) {
      offerToTutor(pointedAt, pointer, actions);
    } else if (handedBack) {
      actions.onDocument(EDITOR.of("tutor.write"), Commands.COMMENT_ON_ESSAY);
    }
    if (partner != null) {
      actions.onDocument(EDITOR.of("partner.open-revision"), Commands.OPEN_PARTNER);
    }
    if (marks.stream().anyMatch(mark -> mark.isCorrection() && !mark.code().isEmpty())
        || focus.isPresent()) {
      actions.onDocument(EDITOR.of("focus.choose"), Commands.FOCUS);
    }
    focus
        .flatMap(notice -> notice.undo(page.uri()))
        .ifPresent(undo -> actions.run(Actions.ON_DOCUMENT, undo));
  }

  /** A fix in Markdown may take in a space that its neighbour needs, which then waits its turn. */
  private List<Edit> allFixes() {
    List<Edit> fixes = new ArrayList<>();
    for (Edit fix : marks.stream().flatMap(mark -> mark.fix().stream()).toList()) {
      if (fixes.isEmpty() || fixes.get(fixes.size() - 1).span().end() <= fix.span().start()) {
        fixes.add(fix);
      }
    }
    return fixes;
  }

  private void offerToTutor(List<Mark> pointedAt, Range pointer, Actions actions) {
    if (handedBack) {
      pointedAt.forEach(mark -> verdicts.offer(page, mark, actions));
      if (count(Mark.Status.CHANGED) > 0) {
        actions.onDocument("Tutor: review the student's changes…", Commands.REVIEW_CHANGES);
      }
    } else {
      TutorActions.offer(reviewed, page, pointedAt, Mark::span, actions);
      if (page.selectsWords(pointer)) {
        TutorActions.offerOnWords(pointer, actions);
      }
    }
    TutorActions.offerOnEssay(reviewed, actions);
  }

  private Annotation annotation(Mark mark) {
    boolean done = mark.status() == Mark.Status.DONE;
    Range range = page.range(mark.span());
    boolean accepted = done && !verdicts.on(mark).isEmpty();
    String own =
        user.isTutor() && mark.status() != Mark.Status.OPEN && (accepted || !done)
            ? verdicts.tutorsFix(mark).orElse(null)
            : null;
    String label =
        done && !accepted
            ? mark.title() + ": " + MarkTexts.change(mark)
            : mark.status() == Mark.Status.OPEN
                ? MarkTexts.change(mark) + MarkTexts.placeOfGap(mark, page.source())
                : MarkTexts.wordsOrNothing(mark.span().of(page.source()));
    return new Annotation(
        mark.span(),
        done ? null : diagnostic(mark),
        new Status.Finding(
            mark.id(),
            range,
            accepted
                ? EDITOR.of("mark.accepted")
                : done ? EDITOR.of("mark.done") : Markup.plain(mark.title()),
            own == null ? label : EDITOR.of("mark.with-own-fix", label, own),
            mark.isOutstanding()),
        () ->
            handedBack && mark.isCorrection()
                ? MarkTexts.hover(mark)
                    .labelled(EDITOR.of("mark.own-fix"), own)
                    .labelled(
                        accepted
                            ? EDITOR.of("mark.accepted")
                            : done ? EDITOR.of("mark.mended") : EDITOR.of("mark.so-far"),
                        progress())
                : MarkTexts.hover(mark));
  }

  private Diagnostic diagnostic(Mark mark) {
    DiagnosticSeverity severity =
        mark.isOutstanding() && !mark.isImprovement()
            ? DiagnosticSeverity.Warning
            : mark.kind() == Mark.Kind.NEW
                ? DiagnosticSeverity.Hint
                : DiagnosticSeverity.Information;
    Diagnostic diagnostic = MarkTexts.diagnostic(mark, page.range(mark.span()), severity);
    Span revised = mark.revisedSpan();
    if (partner != null && revised != null && reviewed.link().partner().holdsProse()) {
      diagnostic.setRelatedInformation(
          List.of(
              new DiagnosticRelatedInformation(
                  new Location(partner, Ranges.range(revisionLines, revised)),
                  EDITOR.of("mark.in-revision"))));
    }
    return diagnostic;
  }

  private boolean showsProgress() {
    return handedBack && !findings.unrelated();
  }

  private String progress() {
    long all = marks.stream().filter(Mark::asksForChange).count();
    long changed = count(Mark.Status.CHANGED);
    if (all == 0) {
      return focus.isEmpty() ? EDITOR.of("draft.clean") : EDITOR.of("focus.none");
    }
    return REVIEW.of("progress", count(Mark.Status.DONE), all)
        + (changed == 0
            ? ""
            : ", " + EDITOR.of(user.isTutor() ? "draft.to-review" : "draft.to-ask", changed));
  }

  private long count(Mark.Status status) {
    return RevisionFindings.listed(marks).stream().filter(mark -> mark.status() == status).count();
  }
}
