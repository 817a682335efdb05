package emendo.report.word;

import static emendo.text.LearnerText.REPORTS;

import emendo.report.word.CommentWriter.Remark;
import emendo.review.AnswerFindings;
import emendo.review.Gap;
import emendo.review.Mark;
import emendo.review.RevisionFindings;
import emendo.text.Edit;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.workspace.word.Comment;
import emendo.workspace.word.Layout;
import emendo.workspace.word.WordPackage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Writes findings into a document: a comment for each, and a tracked change for each fix. */
final class Annotator {
  private final String text;
  private final String tutor;
  private final List<Comment> kept;
  private final Element document;
  private final AuthoredElements authored;
  private final Runs runs;
  private final Fields fields;
  private final TrackedChangeWriter changeWriter;
  private final CommentWriter commentWriter;

  /** {@code kept} are the comments that the document has already. */
  Annotator(WordPackage file, Layout layout, String tutor, List<Comment> kept) {
    this.kept = kept;
    document = file.document();
    this.tutor = tutor;
    file.removeThumbnail();
    text = layout.text();
    runs = new Runs(layout);
    authored = new AuthoredElements(file);
    fields = new Fields(file, layout);
    changeWriter = new TrackedChangeWriter(file, layout, runs, fields, authored, tutor);
    commentWriter = new CommentWriter(file, authored);
  }

  /** {@code silent} are changes that need no comment, and overlap no fix. */
  void add(RevisionFindings findings, List<Edit> silent) {
    silent.forEach(changeWriter::track);
    String onAll = unsaid(findings.comment(), new Span(0, text.length()));
    if (!onAll.isEmpty()) {
      comment(Span.at(0), List.of(new Remark(tutor, REPORTS.of("word.on-all"), onAll)));
    }
    addNotices(findings.notices());
    for (Mark mark : RevisionFindings.listed(findings.marks())) {
      List<Element> changes = mark.fix().map(changeWriter::track).orElse(List.of());
      if (!changes.isEmpty()) {
        commentWriter.add(changes, remarks(mark));
      } else if (mark.status() != Mark.Status.DONE) {
        comment(mark.span(), remarks(mark));
      }
    }
    fields.moveCommentsOut();
    changeWriter.deleteEmptied();
    Heading.write(document, findings.grades(), authored);
  }

  /** The words that would answer a question are left out, as they are in the editor. */
  void add(AnswerFindings findings) {
    addNotices(findings.notices());
    for (Gap gap : findings.questions()) {
      comment(
          gap.span(),
          List.of(new Remark(Comment.EMENDO, REPORTS.of("word.question"), gap.question())));
    }
    fields.moveCommentsOut();
  }

  private void addNotices(List<String> notices) {
    notices.forEach(notice -> comment(Span.at(0), List.of(new Remark(Comment.EMENDO, "", notice))));
  }

  /** The tutor's words go under the tutor's name, so that they are read back as the tutor's. */
  private List<Remark> remarks(Mark mark) {
    String words = unsaid(mark.comment(), mark.span());
    if (!mark.isCorrection() && !mark.isError()) {
      boolean speaksForItself = mark.kind() != Mark.Kind.PRAISE && !mark.comment().isEmpty();
      boolean isThere = words.isEmpty() && !mark.comment().isEmpty();
      return isThere
          ? List.of()
          : List.of(new Remark(tutor, speaksForItself ? "" : mark.title(), words));
    }
    boolean hasCode = mark.isError() && !mark.code().isEmpty();
    List<Remark> remarks = new ArrayList<>();
    remarks.add(
        new Remark(
            Comment.EMENDO,
            mark.title() + (hasCode ? " (" + mark.code() + ")" : ""),
            mark.explanation()));
    if (!words.isEmpty()) {
      remarks.add(new Remark(tutor, "", words));
    }
    return remarks;
  }

  /** What is left of the tutor's words without those that stand in the margin there already. */
  private String unsaid(String words, Span place) {
    Span around = new Span(skip(place.start(), -1, true), skip(place.end(), 1, true));
    String left = words;
    for (Comment comment : kept) {
      if (comment.span() == null || comment.span().touches(around)) {
        left =
            comment.text().contains(left)
                ? ""
                : left.replaceFirst("(?<!\\S)" + Pattern.quote(comment.text()) + "\\.?(?!\\S)", "")
                    .strip();
      }
    }
    return left;
  }

  private void comment(Span span, List<Remark> remarks) {
    List<Element> words = runs.within(visible(span));
    // A list's number is in the text, and in no run.
    Stream<Element> anchors =
        words.isEmpty() ? runs.from(span.start()).or(runs::last).stream() : words.stream();
    commentWriter.add(anchors.map(Runs::outermost).toList(), remarks);
  }

  /** A span without the spaces at its ends; where that is nothing, the words on either side. */
  private Span visible(Span span) {
    int start = skip(span.start(), 1, true);
    int end = skip(span.end(), -1, true);
    if (start < end) {
      return new Span(start, end);
    }
    boolean startsParagraph = end == 0 || text.substring(end, span.start()).contains("\n\n");
    boolean endsParagraph =
        start == text.length() || text.substring(span.start(), start).contains("\n\n");
    return new Span(
        startsParagraph && start < text.length() ? start : skip(end, -1, false),
        endsParagraph && !startsParagraph ? end : skip(start, 1, false));
  }

  /** Where a walk over spaces, or over anything else, ends. */
  private int skip(int from, int step, boolean spaces) {
    int ahead = Math.min(step, 0);
    int at = from;
    while (at + ahead >= 0
        && at + ahead < text.length()
        && Tokenizer.isSpace(text.charAt(at + ahead)) == spaces) {
      at += step;
    }
    return at;
  }
}
