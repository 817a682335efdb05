package emendo.review;

import emendo.correction.Comparison;
import emendo.correction.Correction;
import emendo.correction.Corrector;
import emendo.correction.explanation.Catalogue;
import emendo.correction.explanation.CodeEntry;
import emendo.correction.explanation.CodeSheet;
import emendo.review.Mark.Kind;
import emendo.review.Mark.Label;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Marks a draft: the model's corrections, in the chosen codes, as the tutor's notes amend them. */
final class DraftMarker {
  private static final int JOIN_DISTANCE = 40;

  private static final Set<Note.Type> COMMENTS =
      Set.of(Note.Type.COMMENT, Note.Type.COMMENT_IN_REVISION, Note.Type.COMMENT_ON_PASSAGE);

  private final Corrector corrector;
  private final Submission.Revision submission;
  private final String draft;
  private final String revision;
  private final Notes notes;
  private final Settings.Corrections settings;
  private final @Nullable CodeSheet sheet;
  private final Places places;

  private final Remarks remarks;
  private final Cancellation cancellation;
  private @Nullable Counterparts inDraft;

  DraftMarker(Corrector corrector, Submission.Revision submission, Cancellation cancellation) {
    this.cancellation = cancellation;
    remarks = Remarks.in(submission, cancellation);
    this.corrector = corrector;
    this.submission = submission;
    draft = submission.draft().text();
    revision = remarks.text();
    notes = submission.notes();
    settings = submission.settings().corrections();
    sheet = settings.codes();
    places = new Places(draft);
  }

  Marking mark() {
    settings.focus().codes().forEach(this::checkCode);
    Comparison comparison =
        submission.draft().isBeforeTrackedChanges()
            ? corrector.compareRelated(draft, revision, cancellation)
            : corrector.compare(draft, revision, cancellation);
    List<Correction> corrections = new ArrayList<>();
    Verbatim verbatim =
        new Verbatim(corrector, submission.draft(), remarks.takenOutOf(submission.revision()));
    comparison.corrections().forEach(each -> verbatim.proseOf(each).ifPresent(corrections::add));
    notes.ofType(Note.Type.SPLIT, Note.Type.JOIN).forEach(note -> regroup(corrections, note));
    List<Mark> marks = new ArrayList<>(corrections.stream().map(this::toMark).toList());
    corrections.stream()
        .flatMap(correction -> correction.inside().stream())
        .map(this::toMark)
        .map(mark -> mark.withKind(Kind.MARKED).placed(mark.span(), mark.original(), null, null))
        .filter(mark -> !mark.isImprovement())
        .forEach(marks::add);
    remarks.forEach((type, words, text) -> addInRevision(marks, type, words, text));
    notes.all().stream().filter(note -> !holdsGrades(note)).forEach(note -> amend(marks, note));
    marks.sort(Comparator.comparing(Mark::span));
    if (!marks.stream().allMatch(Mark::isCorrection)) {
      Counterparts inRevision = new Counterparts(draft, revision, cancellation);
      marks.replaceAll(
          mark ->
              mark.isCorrection()
                  ? mark
                  : mark.placed(
                      mark.span(), mark.original(), null, inRevision.of(mark.span()).orElse(null)));
    }
    marks.replaceAll(this::inWholeRevision);
    List<Criterion> criteria = submission.settings().criteria();
    WrittenGrades inNote = WrittenGrades.in(essayComment(), criteria);
    WrittenGrades given = WrittenGrades.typed(notes.overall(Note.Type.MARKS, ""), criteria);
    return new Marking(
        draft,
        Fingerprints.assign(marks, draft),
        inNote.rest(),
        comparison.unrelated(),
        Stream.of(comparison.notices(), inNote.problems(), given.problems())
            .flatMap(List::stream)
            .toList(),
        settings.reveal(),
        settings.oneMore(),
        notes.focus().orElse(settings.focus()),
        given.over(inNote));
  }

  /** All that the tutor wrote about the essay as a whole, wherever that was. */
  private String essayComment() {
    return Stream.concat(
            Stream.of(remarks.note(), notes.overall(Note.Type.COMMENT, "")),
            notes.all().stream().filter(this::holdsGrades).map(Note::value))
        .filter(text -> !text.isBlank())
        .reduce((first, next) -> next.contains(first) ? next : first + "\n\n" + next)
        .orElse("");
  }

  /** In Word, the comment that gives the marks has to hang from some word. */
  private boolean holdsGrades(Note note) {
    return note.at() != null
        && COMMENTS.contains(note.type())
        && !WrittenGrades.in(note.value(), submission.settings().criteria()).isEmpty();
  }

  private Mark inWholeRevision(Mark mark) {
    Span revised = mark.revisedSpan();
    return revised == null
        ? mark
        : mark.placed(mark.span(), mark.original(), mark.replacement(), remarks.inWhole(revised));
  }

  /** A focus on a code that nothing has would hide every mark. A trained model may have any. */
  private void checkCode(String code) {
    CodeSheet codes = Objects.requireNonNullElseGet(sheet, CodeSheet::cambridge);
    if (settings.model() == null && !codes.canShow(code)) {
      throw new BadInputException(
          "The focus names "
              + code
              + ", which is not a code of the sheet in use. Choose the sheet with --codes or corrections.codes.");
    }
  }

  private void regroup(List<Correction> corrections, Note note) {
    for (int i = 0; i < corrections.size(); i++) {
      Correction noted = corrections.get(i);
      if (places.isAt(note.at(), noted.span())) {
        if (note.type() == Note.Type.SPLIT) {
          corrections.remove(i);
          corrections.addAll(i, corrector.split(draft, revision, noted));
        } else if (i + 1 < corrections.size()
            && isClose(noted.span(), corrections.get(i + 1).span())) {
          Correction next = corrections.remove(i + 1);
          corrections.set(
              i,
              corrector.describe(
                  draft,
                  noted.span().union(next.span()),
                  revision,
                  noted.revisedSpan().union(next.revisedSpan())));
        }
        return;
      }
    }
  }

  static boolean isClose(Span one, Span next) {
    return next.start() - one.end() <= JOIN_DISTANCE;
  }

  private Mark toMark(Correction correction) {
    String code = correction.code();
    Label label =
        (sheet == null ? Optional.<CodeEntry>empty() : sheet.entryFor(code))
            .map(entry -> labelOnSheet(entry, correction))
            .orElseGet(
                () ->
                    Label.of(
                        code,
                        correction.title(),
                        correction.explanation(),
                        hint(correction, Catalogue.find(code).map(CodeEntry::hint).orElse(""))));
    return new Mark(
        "",
        Kind.valueOf(correction.kind().name()),
        Mark.Status.OPEN,
        correction.span(),
        correction.original(),
        correction.replacement(),
        correction.revisedSpan(),
        label.withImprovement(correction.improvement()),
        "",
        correction.span());
  }

  /** A school's own rule leads, since it may be in the language that the student reads best. */
  private static Label labelOnSheet(CodeEntry entry, Correction correction) {
    if (correction.improvement()) {
      return Label.of(
          entry.code(), correction.title(), correction.explanation(), correction.hint());
    }
    boolean isSchools = !Catalogue.contains(entry);
    return Label.of(
        entry.code(),
        entry.title(),
        ((isSchools ? entry.rule() : "") + " " + correction.explanation()).strip(),
        isSchools ? entry.hint() : hint(correction, entry.hint()));
  }

  private static String hint(Correction correction, String ofItsCode) {
    return correction.hint().isEmpty() ? ofItsCode : correction.hint();
  }

  private void amend(List<Mark> marks, Note note) {
    Predicate<Mark> noted = mark -> places.isAt(note.at(), mark.origin());
    switch (note.type()) {
      case DISMISS -> marks.removeIf(noted);
      case CODE -> change(marks, noted, mark -> retyped(mark, note.value()));
      case MARK -> remark(marks, Kind.MARKED, note);
      case PRAISE -> remark(marks, Kind.PRAISE, note);
      case COMMENT -> {
        // It takes the place of an earlier note, and not of what stands in the revision.
        change(
            marks,
            noted,
            mark ->
                mark.withComment(
                    remarks.says(mark.comment()) && !note.value().contains(mark.comment())
                        ? mark.comment()
                        : ""));
        places.find(note.at()).ifPresent(words -> comment(marks, note.value(), words));
        marks.removeIf(mark -> mark.kind() == Kind.COMMENT && mark.comment().isEmpty());
      }
      case COMMENT_ON_PASSAGE ->
          places
              .find(note.at())
              .ifPresent(words -> commenter(marks).add(note.value(), words, noted, mark -> false));
      case COMMENT_IN_REVISION ->
          new Places(submission.revision().text())
              .find(note.at())
              .ifPresent(
                  words ->
                      addInRevision(marks, Note.Type.COMMENT, remarks.inText(words), note.value()));
      default -> {}
    }
  }

  private void comment(List<Mark> marks, String text, Span words) {
    Predicate<Mark> exactly = mark -> places.snapped(mark.origin()).equals(words);
    Predicate<Mark> within =
        mark ->
            mark.isCorrection()
                ? mark.origin().overlaps(words)
                : mark.kind() == Kind.MARKED && words.contains(mark.origin());
    commenter(marks)
        .add(
            text,
            words,
            marks.stream().anyMatch(exactly) ? exactly : within,
            mark -> mark.origin().touches(words));
  }

  /** A comment on words of the revision, or a highlight. */
  private void addInRevision(List<Mark> marks, Note.Type type, Span words, String text) {
    if (inDraft == null) {
      inDraft = new Counterparts(revision, draft, cancellation);
    }
    Optional<Span> own = inDraft.of(words);
    Predicate<Mark> corrects =
        mark -> mark.revisedSpan() != null && mark.revisedSpan().overlaps(words);
    Predicate<Mark> beside =
        mark -> mark.revisedSpan() != null && mark.revisedSpan().touches(words);
    if (type == Note.Type.MARK) {
      own.filter(span -> marks.stream().noneMatch(mark -> mark.origin().contains(span)))
          .ifPresent(span -> marks.add(Mark.remark(Kind.MARKED, span, draft, text)));
    } else if (own.isPresent() && marks.stream().noneMatch(corrects)) {
      comment(marks, text, own.get());
    } else {
      Span place =
          own.or(() -> marks.stream().filter(beside).map(Mark::origin).findFirst())
              .orElse(Span.at(0));
      commenter(marks).add(text, place, corrects, beside);
    }
  }

  private Commenter commenter(List<Mark> marks) {
    return new Commenter(draft, marks, sheet, this::retyped);
  }

  private void remark(List<Mark> marks, Kind kind, Note note) {
    places
        .find(note.at())
        .ifPresent(span -> marks.add(Mark.remark(kind, span, draft, note.value())));
  }

  private static boolean change(
      List<Mark> marks, Predicate<Mark> which, UnaryOperator<Mark> change) {
    for (int i = 0; i < marks.size(); i++) {
      if (which.test(marks.get(i))) {
        marks.set(i, change.apply(marks.get(i)));
        return true;
      }
    }
    return false;
  }

  /**
   * The model's reason goes with its type, so a retyped mark gives the rule and the change alone.
   */
  private Mark retyped(Mark mark, String code) {
    if (code.isBlank() || code.equals(mark.code())) {
      return mark;
    }
    CodeEntry entry =
        Optional.ofNullable(sheet)
            .flatMap(
                own ->
                    own.entries().stream()
                        .filter(each -> each.code().equals(code))
                        .findFirst()
                        .or(() -> own.entryFor(code)))
            .or(
                () ->
                    Catalogue.find(code)
                        .map(
                            near ->
                                new CodeEntry(
                                    code,
                                    near.title(),
                                    near.rule(),
                                    near.example(),
                                    near.hint(),
                                    List.of())))
            .orElse(new CodeEntry(code, code, "", "", "", List.of()));
    Label label =
        Label.of(
            entry.code(),
            entry.title(),
            (entry.rule() + " " + MarkWording.change(mark)).strip(),
            entry.hint());
    return mark.withKind(mark.isCorrection() ? Kind.ERROR : mark.kind()).withLabel(label);
  }
}
