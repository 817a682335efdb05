package emendo.lsp.view;

import static emendo.text.LearnerText.SUGGESTIONS;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.Ranges;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.lsp.result.Suggested;
import emendo.lsp.result.Suggested.Undecided;
import emendo.review.Mark;
import emendo.text.Internal;
import emendo.text.LineIndex;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;

/** Adds to what a revision shows the suggestions that the tutor has yet to accept or reject. */
@Internal
public record FirstPassView(DocumentView base, Buffer buffer, Suggested result) implements Overlay {
  @Override
  public Headline headline() {
    Headline own = base.headline();
    int count = result instanceof Suggested.ForTutor tutor ? tutor.open().size() : 0;
    String summary = own.summary() + ", " + Markup.count(count, "suggestion");
    return count == 0
        ? own
        : new Headline(own.role(), own.partner(), summary, own.message(), own.action());
  }

  @Override
  public List<Annotation> annotations() {
    Stream<Annotation> failure =
        result instanceof Suggested.Failed failed && base.state() != Status.State.FAILED
            ? Annotation.notices(page(), List.of("There are no suggestions. " + failed.message()))
            : Stream.empty();
    return Stream.of(open().stream().map(this::annotation), failure, base.annotations().stream())
        .flatMap(Function.identity())
        .toList();
  }

  @Override
  public List<CodeLens> lenses() {
    List<CodeLens> lenses = new ArrayList<>(base.lenses());
    int count = result instanceof Suggested.ForTutor tutor ? tutor.open().size() : 0;
    if (count > 0) {
      Range top = page().range(Span.at(0));
      Arguments here = Arguments.on(buffer.uri());
      String title = "Accept " + (count == 1 ? "the suggestion" : "all " + count + " suggestions");
      lenses.add(new CodeLens(top, Commands.ACCEPT_ALL_SUGGESTIONS.titled(title, here), null));
      lenses.add(
          new CodeLens(
              top,
              Commands.REJECT_ALL_SUGGESTIONS.titled(count == 1 ? "Reject it" : "Reject all", here),
              null));
    }
    return lenses;
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    for (Undecided each : page().pointedAt(open(), Undecided::span, pointer)) {
      actions.fix("Accept: " + each.change(), each.accept(), diagnostic(each));
      Arguments which = Arguments.at(page(), page().range(each.span()));
      actions.run(
          CodeActionKind.QuickFix,
          Commands.REJECT_SUGGESTION.titled("Reject: " + each.change(), which));
    }
    if (!open().isEmpty()) {
      actions.onDocument("Accept all suggestions", Commands.ACCEPT_ALL_SUGGESTIONS);
      actions.onDocument("Reject all suggestions", Commands.REJECT_ALL_SUGGESTIONS);
    }
    base.offer(pointer, actions);
  }

  /** While the search lags behind the review, those that the typing has left whole are carried. */
  private List<Undecided> open() {
    if (!(result instanceof Suggested.ForTutor tutor)) {
      return List.of();
    }
    String then = tutor.revision().prose().source();
    String now = page().source();
    ShownText moved =
        new ShownText(new Buffer(buffer.uri(), buffer.markdown(), 0, now), Prose.plain(then));
    LineIndex lines = new LineIndex(now);
    List<Undecided> carried = new ArrayList<>();
    for (Undecided each : tutor.open()) {
      Span span = Ranges.span(lines, moved.range(each.span()));
      if (span.of(now).equals(each.span().of(then)) && (!span.isEmpty() || then.equals(now))) {
        carried.add(each.at(span));
      }
    }
    return carried;
  }

  private Annotation annotation(Undecided each) {
    Mark mark = each.mark();
    return new Annotation(
            each.span(),
            diagnostic(each),
            null,
            () ->
                new Markup()
                    .heading(title(each), mark == null ? "" : mark.code())
                    .paragraph(each.history())
                    .paragraph(mark == null ? "" : mark.explanation())
                    .paragraph("It counts for nothing until you accept it."))
        .listed(page(), "suggestion-" + each.span().start(), "Suggestions", each.change(), true);
  }

  private Diagnostic diagnostic(Undecided each) {
    Mark mark = each.mark();
    return Annotation.diagnostic(
        page().range(each.span()),
        DiagnosticSeverity.Information,
        mark == null ? "" : mark.code(),
        (title(each) + ", " + each.change() + ". " + each.history()).strip());
  }

  private static String title(Undecided each) {
    Mark mark = each.mark();
    return SUGGESTIONS.of("title", mark == null ? "A change" : mark.title());
  }
}
