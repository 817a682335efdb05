package emendo.lsp.view;

import static emendo.text.LearnerText.EDITOR;
import static emendo.text.LearnerText.SUGGESTIONS;
import static java.util.Objects.requireNonNull;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.lsp.result.Outcome;
import emendo.lsp.result.Suggested;
import emendo.review.Mark;
import emendo.text.Internal;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/**
 * A draft that a student is checking alone. Each suggestion is a hint until they ask for its
 * answer.
 *
 * @param result null until the first has come
 * @param asked the suggestions whose answers are on show
 */
@Internal
public record DraftCheckView(
    DocumentView base, Buffer buffer, @Nullable Suggested result, Set<String> asked)
    implements DocumentView {
  @Override
  public ShownText page() {
    return result instanceof Suggested.ForStudent check
        ? new ShownText(buffer, check.draft())
        : base.page();
  }

  @Override
  public Status.State state() {
    return result instanceof Suggested.Failed
        ? Status.State.FAILED
        : result == null || !page().isCurrent() ? Status.State.WORKING : Status.State.READY;
  }

  @Override
  public Headline headline() {
    if (result instanceof Suggested.Failed failed) {
      Command again =
          Commands.CHECK_DRAFT.titled(EDITOR.of("state.retry"), Arguments.on(buffer.uri()));
      return new Headline("unmarked", null, SUGGESTIONS.of("failed"), failed.message(), again);
    }
    String summary =
        result == null ? SUGGESTIONS.of("looking") : SUGGESTIONS.of("count", marks().size());
    return new Headline("unmarked", null, summary, SUGGESTIONS.of("only-some"), null);
  }

  @Override
  public List<Annotation> annotations() {
    ShownText page = page();
    if (result instanceof Suggested.Failed failed) {
      return List.of(BlankView.annotation(page, Outcome.Held.failure(failed.message())));
    }
    List<String> notices =
        result instanceof Suggested.ForStudent check ? check.notices() : List.of();
    return Stream.concat(
            marks().stream()
                .sorted(Comparator.comparing(mark -> mark.comment().isEmpty()))
                .map(mark -> annotation(page, mark)),
            Annotation.notices(page, notices))
        .toList();
  }

  @Override
  public List<CodeLens> lenses() {
    return List.of();
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    ShownText page = page();
    for (Mark mark : page.pointedAt(marks(), Mark::span, pointer)) {
      if (mark.fix().isPresent()) {
        actions.fix(MarkTexts.fixTitle(mark), mark.fix().get(), diagnostic(page, mark));
      } else if (fullest(mark).fix().isPresent()) {
        String title = SUGGESTIONS.of("show-answer", MarkTexts.name(mark.span(), page.source()));
        Arguments which = Arguments.on(page.uri()).withFinding(mark.id());
        actions.run(CodeActionKind.QuickFix, Commands.SHOW_SUGGESTION.titled(title, which));
      }
    }
    actions.onDocument(SUGGESTIONS.of("stop"), Commands.STOP_CHECKING);
  }

  private List<Mark> marks() {
    return result instanceof Suggested.ForStudent check
        ? check.first().stream()
            .map(mark -> asked.contains(mark.id()) ? fullest(mark) : mark)
            .toList()
        : List.of();
  }

  private Mark fullest(Mark mark) {
    return ((Suggested.ForStudent) requireNonNull(result))
        .fullest().stream().filter(it -> it.id().equals(mark.id())).findFirst().orElse(mark);
  }

  private static Annotation annotation(ShownText page, Mark mark) {
    return new Annotation(
            mark.span(),
            diagnostic(page, mark),
            null,
            () ->
                new Markup()
                    .heading(SUGGESTIONS.of("title", mark.title()), mark.code())
                    .paragraph(mark.comment())
                    .paragraph(mark.replacement() == null ? "" : MarkTexts.change(mark))
                    .paragraph(mark.explanation())
                    .paragraph(SUGGESTIONS.of("machine")))
        .listed(
            page,
            mark.id(),
            SUGGESTIONS.of(mark.comment().isEmpty() ? "group" : "group.corrected-before"),
            mark.title()
                + ": "
                + MarkTexts.change(mark)
                + MarkTexts.placeOfGap(mark, page.source()),
            true);
  }

  /**
   * An editor lists warnings first, so those are the mistakes that the tutor has corrected before.
   */
  private static Diagnostic diagnostic(ShownText page, Mark mark) {
    return Annotation.diagnostic(
        page.range(mark.span()),
        mark.comment().isEmpty() ? DiagnosticSeverity.Information : DiagnosticSeverity.Warning,
        mark.code(),
        String.join(
            " ", SUGGESTIONS.of("title", mark.title()) + ".", mark.comment(), mark.explanation()));
  }
}
