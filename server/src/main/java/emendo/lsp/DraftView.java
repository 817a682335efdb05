package emendo.lsp;

import emendo.review.Mark;
import emendo.review.Note;
import emendo.review.RevisionFindings;
import emendo.review.Submission;
import emendo.text.Edit;
import emendo.text.LineIndex;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/** A draft: each correction is a warning with its fix, as far as the tutor shows it. */
final class DraftView implements View {
  private final Page page;
  private final Status.State state;
  private final Outcome.Reviewed reviewed;
  private final RevisionFindings findings;
  private final @Nullable String partner;
  private final boolean handedBack;
  private final LineIndex revisionLines;
  private final List<Mark> marks;
  private final List<Annotation> annotations;

  DraftView(Page page, Status.State state, Outcome.Reviewed reviewed, @Nullable String partner) {
    this.page = page;
    this.state = state;
    this.reviewed = reviewed;
    this.partner = partner;
    findings = (RevisionFindings) reviewed.findings();
    handedBack = reviewed.submission() instanceof Submission.HandedBack;
    revisionLines = new LineIndex(reviewed.partner().prose().source());
    marks = findings.unrelated() ? List.of() : findings.marks();
    annotations =
        Stream.concat(aboutTheWhole(page, findings), marks.stream().map(this::annotation)).toList();
  }

  static Stream<Annotation> aboutTheWhole(Page page, RevisionFindings findings) {
    Stream<Annotation> comment =
        Stream.of(findings.comment())
            .filter(text -> !text.isBlank())
            .map(
                text ->
                    Annotation.atTop(
                        page, DiagnosticSeverity.Information, "comment", "Your tutor: " + text));
    return Stream.concat(Annotation.notices(page, findings.notices()), comment);
  }

  @Override
  public Page page() {
    return page;
  }

  @Override
  public Status.State state() {
    return state;
  }

  @Override
  public List<Annotation> annotations() {
    return annotations;
  }

  @Override
  public Headline headline() {
    long changed = count(Mark.Status.CHANGED);
    String left =
        findings.count() == 0
            ? "No corrections left"
            : Markup.count(findings.count(), "correction") + " left";
    List<String> messages = new ArrayList<>(findings.notices());
    if (handedBack) {
      messages.add(progress() + ".");
    }
    if (findings.outOfFocus() > 0) {
      messages.add(
          "The focus leaves out " + Markup.count(findings.outOfFocus(), "correction") + ".");
    }
    String summary =
        findings.unrelated()
            ? "Unrelated texts"
            : findings.count() == 0 && changed > 0
                ? Markup.count(changed, "change") + " to ask about"
                : left;
    return new Headline("draft", partner, summary, String.join(" ", messages), null);
  }

  @Override
  public List<CodeLens> lenses() {
    if (!handedBack) {
      return List.of();
    }
    Command command =
        count(Mark.Status.CHANGED) > 0
            ? Commands.REVIEW_CHANGES.titled(progress(), Arguments.on(page.uri()))
            : new Command(progress(), "");
    return List.of(new CodeLens(page.range(Span.at(0)), command, null));
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    List<Mark> pointedAt =
        marks.stream().filter(mark -> page.isPointedAt(mark.span(), pointer)).toList();
    for (Mark mark : pointedAt) {
      mark.fix().ifPresent(fix -> actions.fix(MarkTexts.fixTitle(mark), fix, diagnostic(mark)));
      if (mark.label().canAskMore() && mark.isOutstanding()) {
        actions.run(
            CodeActionKind.QuickFix,
            Commands.NOTE.titled(
                "Show me more", Arguments.note(page.uri(), Note.Type.ONE_MORE, mark.id(), null)));
      }
    }
    List<Edit> fixes = allFixes();
    if (!fixes.isEmpty()) {
      actions.fixAll("Apply all " + Markup.count(fixes.size(), "correction"), fixes);
    }
    if (handedBack) {
      offerVerdicts(pointedAt, actions);
    } else if (!reviewed.hidesPartner()) {
      TutorActions.offer(reviewed, pointedAt, pointer, actions);
      actions.onDocument("Open the revision", Commands.OPEN_PARTNER);
    }
    if (findings.outOfFocus() > 0
        || marks.stream().anyMatch(mark -> mark.isCorrection() && !mark.code().isEmpty())) {
      actions.onDocument("Focus on some error types…", Commands.FOCUS);
    }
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

  private void offerVerdicts(List<Mark> pointedAt, Actions actions) {
    pointedAt.stream()
        .filter(
            mark -> mark.status() == Mark.Status.CHANGED || mark.status() == Mark.Status.REJECTED)
        .limit(1)
        .forEach(
            mark -> {
              actions.note("Tutor: accept this change", Note.Type.ACCEPT_CHANGE, mark.id());
              if (mark.status() == Mark.Status.CHANGED) {
                actions.note("Tutor: reject this change", Note.Type.REJECT_CHANGE, mark.id());
              }
            });
    if (count(Mark.Status.CHANGED) > 0) {
      actions.onDocument("Tutor: review the student's changes…", Commands.REVIEW_CHANGES);
    }
  }

  private Annotation annotation(Mark mark) {
    boolean done = mark.status() == Mark.Status.DONE;
    Range range = page.range(mark.span());
    String label =
        done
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
            done ? "Done" : Markup.plain(mark.title()),
            label,
            mark.isOutstanding()),
        () ->
            handedBack && mark.isCorrection()
                ? MarkTexts.hover(mark).labelled(done ? "Mended" : "So far", progress())
                : MarkTexts.hover(mark));
  }

  private Diagnostic diagnostic(Mark mark) {
    DiagnosticSeverity severity =
        mark.isOutstanding()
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
                  new Location(partner, Ranges.range(revisionLines, revised)), "In the revision")));
    }
    return diagnostic;
  }

  private String progress() {
    long all =
        marks.stream()
            .filter(mark -> mark.kind() != Mark.Kind.PRAISE && mark.kind() != Mark.Kind.NEW)
            .count();
    long changed = count(Mark.Status.CHANGED);
    return count(Mark.Status.DONE)
        + " of "
        + all
        + " done"
        + (changed == 0 ? "" : ", " + changed + " to ask your tutor about");
  }

  private long count(Mark.Status status) {
    return marks.stream().filter(mark -> mark.status() == status).count();
  }
}
