package emendo.review;

import emendo.correction.explanation.CodeEntry;
import emendo.correction.explanation.CodeSheet;
import emendo.review.Mark.Kind;
import emendo.review.Mark.Label;
import emendo.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a tutor's comments among the marks of a draft, as codes, praise or plain comments.
 *
 * @param retyped gives a mark the type of a code
 */
record Commenter(
    String draft,
    List<Mark> marks,
    @Nullable CodeSheet sheet,
    BiFunction<Mark, String, Mark> retyped) {

  /**
   * {@code on} tells the marks that a comment is about, and {@code beside} those next to its words.
   * Where there is none, it becomes a mark of its own.
   */
  void add(String comment, Span words, Predicate<Mark> on, Predicate<Mark> beside) {
    MarginComment read = MarginComment.read(comment, sheet);
    int target = -1;
    for (CodeEntry code : read.codes()) {
      target = addCode(code, words, target < 0 ? on : mark -> false, beside);
    }
    if (read.text().isEmpty()) {
      return;
    }
    if (target < 0) {
      target =
          first(on.and(mark -> mark.kind() != Kind.PRAISE || read.isPraise()))
              .or(() -> first(beside.and(Mark::isCorrection)).filter(unused -> !read.isPraise()))
              .orElse(-1);
    }
    if (target < 0) {
      marks.add(
          Mark.remark(read.isPraise() ? Kind.PRAISE : Kind.COMMENT, words, draft, read.text()));
      return;
    }
    Mark mark = marks.get(target);
    boolean isHighlight = mark.kind() == Kind.MARKED && !mark.isError() && mark.comment().isEmpty();
    marks.set(
        target,
        read.isPraise() && isHighlight
            ? Mark.remark(Kind.PRAISE, mark.span(), draft, read.text())
            : mark.withComment((mark.comment() + " " + read.text()).strip()));
  }

  /** Gives the index of the mark that has the code. */
  private int addCode(CodeEntry code, Span words, Predicate<Mark> on, Predicate<Mark> beside) {
    Predicate<Mark> agrees =
        mark ->
            Stream.concat(Stream.of(code.code()), code.covers().stream())
                .anyMatch(mark.code()::equalsIgnoreCase);
    Optional<Integer> same = first(on.or(beside.and(Mark::isCorrection)).and(agrees));
    if (same.isPresent()) {
      return same.get();
    }
    Optional<Integer> corrected = first(on.and(Mark::isCorrection));
    if (corrected.isPresent()) {
      marks.set(corrected.get(), retyped.apply(marks.get(corrected.get()), code.code()));
      return corrected.get();
    }
    Label label = Label.of(code.code(), code.title(), code.rule(), code.hint());
    Optional<Integer> highlight =
        first(on.and(mark -> mark.kind() == Kind.MARKED && !mark.isError()));
    if (highlight.isPresent()) {
      marks.set(highlight.get(), marks.get(highlight.get()).withLabel(label));
      return highlight.get();
    }
    marks.add(Mark.remark(Kind.MARKED, words, draft, "").withLabel(label));
    return marks.size() - 1;
  }

  private Optional<Integer> first(Predicate<Mark> wanted) {
    return marks.stream().filter(wanted).findFirst().map(marks::indexOf);
  }
}
