package emendo.lsp.view;

import static emendo.text.LearnerText.EDITOR;
import static java.util.Objects.requireNonNull;

import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.Ranges;
import emendo.lsp.protocol.Selections;
import emendo.lsp.protocol.Status;
import emendo.lsp.result.Outcome;
import emendo.review.Mark;
import emendo.review.RevisionFindings;
import emendo.text.LineIndex;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;

/** A revision: the tutor sees each correction as a hint while typing it. */
final class RevisionView extends ReviewedView {
  private final Outcome.OfDraft reviewed;
  private final RevisionFindings findings;
  private final LineIndex draftLines;
  private final List<Mark> marks;

  RevisionView(Context context, Outcome.OfDraft reviewed) {
    super(context);
    this.reviewed = reviewed;
    findings = reviewed.forTutor();
    draftLines = new LineIndex(reviewed.subject().prose().source());
    marks =
        findings.unrelated()
            ? List.of()
            : findings.marks().stream().filter(mark -> mark.revisedSpan() != null).toList();
  }

  @Override
  List<Annotation> annotate() {
    return Stream.concat(
            DraftView.aboutTheWhole(page, findings), marks.stream().map(this::annotation))
        .toList();
  }

  @Override
  public Headline headline() {
    String summary =
        findings.unrelated()
            ? EDITOR.of("draft.unrelated")
            : MarkTexts.count(findings.corrections().size(), findings.improvements());
    return new Headline("revision", partner, summary, String.join(" ", findings.notices()), null);
  }

  @Override
  public List<CodeLens> lenses() {
    return DraftView.tutorsLines(findings).stream()
        .map(line -> new CodeLens(page.range(Span.at(0)), line, null))
        .toList();
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    TutorActions.offer(
        reviewed,
        page,
        page.pointedAt(marks, RevisionView::spanOf, pointer),
        RevisionView::spanOf,
        actions);
    Prose revision = reviewed.partner().prose();
    Selections.words(revision, pointer)
        .flatMap(words -> Selections.inDraft(revision, words, reviewed.subject().prose()))
        .ifPresent(words -> TutorActions.offerOnWords(pointer, actions));
    TutorActions.offerOnEssay(reviewed, actions);
    actions.onDocument("Open the draft", Commands.OPEN_PARTNER);
  }

  private Annotation annotation(Mark mark) {
    Range range = page.range(spanOf(mark));
    Diagnostic diagnostic = MarkTexts.diagnostic(mark, range, DiagnosticSeverity.Hint);
    if (reviewed.link().subject().holdsProse()) {
      diagnostic.setRelatedInformation(
          List.of(
              new DiagnosticRelatedInformation(
                  new Location(requireNonNull(partner), Ranges.range(draftLines, mark.span())),
                  "In the draft")));
    }
    return new Annotation(
        spanOf(mark),
        diagnostic,
        new Status.Finding(
            mark.id(),
            range,
            Markup.plain(mark.title()),
            MarkTexts.change(mark),
            mark.isOutstanding()),
        () -> MarkTexts.hover(mark));
  }

  private static Span spanOf(Mark mark) {
    return Objects.requireNonNull(mark.revisedSpan());
  }
}
