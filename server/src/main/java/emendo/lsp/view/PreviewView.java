package emendo.lsp.view;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.result.JudgedPoint;
import emendo.lsp.result.Outcome;
import emendo.review.Gap;
import emendo.review.Note;
import emendo.review.closed.Kind;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Range;

/**
 * Adds to what a reference shows the question that each of its points will get, and how each closed
 * item is marked.
 *
 * @param previewed the text that the preview was made for, which may be older than that of {@code
 *     base}
 */
@Internal
public record PreviewView(DocumentView base, ShownText previewed, Outcome.OfAnswer preview)
    implements Overlay {
  @Override
  public Headline headline() {
    return base.headline();
  }

  @Override
  public List<Annotation> annotations() {
    Stream<Annotation> questions =
        preview.findings().questions().stream()
            .filter(gap -> previewed.source().equals(page().source()))
            .map(
                gap ->
                    new Annotation(
                        placeOf(gap),
                        null,
                        null,
                        () ->
                            new Markup()
                                .labelled("An answer without this is asked", gap.question())));
    return Stream.concat(base.annotations().stream(), questions).toList();
  }

  @Override
  public List<CodeLens> lenses() {
    List<CodeLens> lenses = new ArrayList<>(base.lenses());
    for (Gap gap : preview.findings().questions()) {
      Arguments reword = Arguments.note(page().uri(), Note.Type.REWORD_QUESTION, gap.id());
      lenses.add(lens(placeOf(gap), Commands.NOTE.titled(gap.question(), reword)));
    }
    preview.findings().tasks().stream()
        .filter(task -> task.kind() != Kind.OPEN)
        .forEach(
            task ->
                lenses.add(
                    lens(task.points().get(0).span(), new Command(task.kind().label(), ""))));
    return lenses;
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    previewed
        .pointedAt(preview.findings().questions(), this::placeOf, pointer)
        .forEach(gap -> AnswerView.offerToTutor(gap, actions));
    if (base instanceof BlankView) {
      ReferenceView.offerOnWords(previewed, JudgedPoint.all(preview), pointer, actions);
      TutorActions.offerUndo(preview, actions);
    }
    base.offer(pointer, actions);
  }

  private CodeLens lens(Span span, Command command) {
    return new CodeLens(previewed.range(span), command, null);
  }

  private Span placeOf(Gap gap) {
    return preview.partner().prose().toSource(gap.origin());
  }
}
