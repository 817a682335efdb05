package emendo.lsp.view;

import static emendo.text.LearnerText.EDITOR;

import emendo.correction.explanation.Catalogue;
import emendo.correction.explanation.CodeEntry;
import emendo.lsp.protocol.Markup;
import emendo.review.Mark;
import emendo.text.Internal;
import emendo.text.Span;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticCodeDescription;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;

/** Puts a mark into words. */
@Internal
public final class MarkTexts {
  private static final Optional<String> CODES_PAGE =
      Optional.ofNullable(System.getProperty("emendo.home"))
          .map(home -> Path.of(home, "docs", "error-codes.md").toUri().toString());

  private static final Pattern NEXT_WORD = Pattern.compile("\\h*(\\p{L}[\\p{L}\\p{M}'’-]*)");
  private static final Pattern LAST_WORD = Pattern.compile("(\\S+)\\s*$");
  private static final int REACH = 40;

  private MarkTexts() {}

  static Diagnostic diagnostic(Mark mark, Range range, DiagnosticSeverity severity) {
    String comment = mark.comment().isEmpty() ? "" : EDITOR.of("tutor.says", mark.comment());
    String body = (mark.explanation() + " " + comment).strip();
    Diagnostic diagnostic =
        Annotation.diagnostic(
            range,
            severity,
            mark.code(),
            body.isEmpty() ? mark.title() : mark.title() + ". " + body);
    entry(mark)
        .flatMap(entry -> CODES_PAGE.map(page -> page + "#" + entry.anchor()))
        .ifPresent(link -> diagnostic.setCodeDescription(new DiagnosticCodeDescription(link)));
    return diagnostic;
  }

  /** "3 corrections and 1 improvement", of four marks in all. */
  static String count(int marks, int improvements) {
    String corrections = EDITOR.of("draft.corrections", marks - improvements);
    return improvements == 0
        ? corrections
        : EDITOR.of("draft.with-improvements", corrections, improvements);
  }

  static Markup hover(Mark mark) {
    Markup hover = new Markup().heading(mark.title(), mark.isError() ? mark.code() : "");
    if (mark.replacement() != null || mark.status() != Mark.Status.OPEN) {
      hover.paragraph(
          mark.replacement() == null ? EDITOR.of("mark.was", before(mark)) : change(mark));
    }
    hover.paragraph(mark.explanation()).labelled(EDITOR.of("tutor.name"), mark.comment());
    // An example of the rule may be the very answer.
    if (mark.replacement() != null && mark.kind() == Mark.Kind.ERROR && !mark.isImprovement()) {
      entry(mark)
          .ifPresent(
              entry ->
                  hover
                      .labelled(
                          EDITOR.of("mark.rule"),
                          mark.explanation().contains(entry.rule()) ? "" : entry.rule())
                      .labelled(EDITOR.of("mark.example"), entry.example()));
    }
    return hover;
  }

  /** What changed or, where that is hidden, the words that are marked. */
  public static String change(Mark mark) {
    String replacement = mark.replacement();
    if (replacement == null) {
      return mark.original().isBlank() ? EDITOR.of("mark.missing") : Markup.quote(mark.original());
    }
    if (mark.original().isBlank() || replacement.isBlank()) {
      return fixTitle(mark);
    }
    return Markup.quote(mark.original()) + " → " + Markup.quote(replacement);
  }

  /** Names a place in an action's title, so that it is not taken for its neighbour. */
  static String name(Span span, String text) {
    return span.of(text).isBlank()
        ? EDITOR.of("mark.gap") + beside(span, text)
        : Markup.quote(span.of(text));
  }

  /** Tells one missing word from another in a list. */
  static String placeOfGap(Mark mark, String text) {
    return mark.original().isBlank() ? beside(mark.span(), text) : "";
  }

  private static String beside(Span gap, String text) {
    Matcher next = NEXT_WORD.matcher(text).region(gap.end(), text.length());
    if (next.lookingAt()) {
      return " " + EDITOR.of("mark.gap.before", Markup.quote(next.group(1)));
    }
    Matcher last = LAST_WORD.matcher(text).region(Math.max(0, gap.start() - REACH), gap.start());
    return last.find() ? " " + EDITOR.of("mark.gap.after", Markup.quote(last.group(1))) : "";
  }

  static String fixTitle(Mark mark) {
    String replacement = Objects.requireNonNullElse(mark.replacement(), "");
    if (replacement.isBlank()) {
      return mark.original().isBlank()
          ? EDITOR.of("fix.spacing")
          : EDITOR.of("fix.remove", Markup.quote(mark.original()));
    }
    return EDITOR.of(
        mark.original().isBlank() ? "fix.add" : "fix.change", Markup.quote(replacement));
  }

  public static String before(Mark mark) {
    return wordsOrNothing(mark.original());
  }

  public static String wordsOrNothing(String text) {
    return text.isBlank() ? EDITOR.of("mark.nothing") : Markup.quote(text);
  }

  private static Optional<CodeEntry> entry(Mark mark) {
    return (mark.isCorrection() || mark.isError()) && !mark.code().isEmpty()
        ? Catalogue.find(mark.code())
        : Optional.empty();
  }
}
