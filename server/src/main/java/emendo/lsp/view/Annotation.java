package emendo.lsp.view;

import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/**
 * One finding as it stands in a document.
 *
 * @param diagnostic null for what needs no squiggle, such as a mistake that has been mended
 * @param row null for what the side panel does not list
 */
@Internal
public record Annotation(
    Span span,
    @Nullable Diagnostic diagnostic,
    Status.@Nullable Finding row,
    Supplier<Markup> hover) {
  static Diagnostic diagnostic(
      Range range, DiagnosticSeverity severity, String code, String message) {
    return new Diagnostic(
        range, Markup.plain(message), severity, "emendo", code.isEmpty() ? null : code);
  }

  /** A message about the whole text. */
  static Annotation atTop(
      ShownText page, DiagnosticSeverity severity, String code, String message) {
    return new Annotation(
        page.top(),
        diagnostic(page.range(page.top()), severity, code, message),
        null,
        () -> new Markup().paragraph(message));
  }

  /** The same, with a row in the side panel. */
  Annotation listed(ShownText page, String id, String group, String label, boolean open) {
    return new Annotation(
        span,
        diagnostic,
        new Status.Finding(id, page.range(span), group, Markup.plain(label), open),
        hover);
  }

  static Stream<Annotation> notices(ShownText page, List<String> notices) {
    return notices.stream()
        .map(notice -> atTop(page, DiagnosticSeverity.Information, "notice", notice));
  }
}
