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
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Marks a draft: the model's corrections, in the chosen codes, as the tutor's notes amend them. */
final class TutorsWord {
  private static final int JOIN_DISTANCE = 40;

  private final Corrector corrector;
  private final Submission.Revision submission;
  private final String draft;
  private final String revision;
  private final Notes notes;
  private final Settings.Corrections settings;
  private final @Nullable CodeSheet sheet;
  private final Places places;

  TutorsWord(Corrector corrector, Submission.Revision submission) {
    this.corrector = corrector;
    this.submission = submission;
    draft = submission.draft().text();
    revision = submission.revision().text();
    notes = submission.notes();
    settings = submission.settings().corrections();
    sheet = settings.codes();
    places = new Places(draft);
  }

  Marking mark(Cancellation cancellation) {
    settings.focus().codes().forEach(this::checkCode);
    Comparison comparison =
        submission.draft().isBeforeTrackedChanges()
            ? corrector.compareRelated(draft, revision, cancellation)
            : corrector.compare(draft, revision, cancellation);
    List<Correction> corrections = new ArrayList<>();
    Verbatim verbatim = new Verbatim(corrector, submission.draft(), submission.revision());
    comparison.corrections().forEach(each -> verbatim.proseOf(each).ifPresent(corrections::add));
    notes.ofType(Note.Type.SPLIT, Note.Type.JOIN).forEach(note -> regroup(corrections, note));
    List<Mark> marks = new ArrayList<>(corrections.stream().map(this::toMark).toList());
    notes.all().forEach(note -> amend(marks, note));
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
    return new Marking(
        draft,
        Fingerprints.assign(marks, draft),
        notes.overall(Note.Type.COMMENT, ""),
        comparison.unrelated(),
        comparison.notices(),
        settings.reveal(),
        settings.oneMore(),
        notes.focus().orElse(settings.focus()));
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
                        Catalogue.find(code).map(CodeEntry::hint).orElse("")));
    return new Mark(
        "",
        Kind.valueOf(correction.kind().name()),
        Mark.Status.OPEN,
        correction.span(),
        correction.original(),
        correction.replacement(),
        correction.revisedSpan(),
        label,
        "",
        correction.span());
  }

  /** A school's own rule leads, since it may be in the language that the student reads best. */
  private static Label labelOnSheet(CodeEntry entry, Correction correction) {
    String rule = Catalogue.contains(entry) ? "" : entry.rule();
    return Label.of(
        entry.code(), entry.title(), (rule + " " + correction.explanation()).strip(), entry.hint());
  }

  private void amend(List<Mark> marks, Note note) {
    Predicate<Mark> noted = mark -> places.isAt(note.at(), mark.origin());
    switch (note.type()) {
      case DISMISS -> marks.removeIf(noted);
      case CODE -> change(marks, noted, mark -> retyped(mark, note.value()));
      case MARK -> remark(marks, Kind.MARKED, note);
      case PRAISE -> remark(marks, Kind.PRAISE, note);
      case COMMENT -> {
        if (!change(marks, noted, mark -> mark.withComment(note.value()))) {
          Optional<Span> place = places.find(note.at());
          commentNear(marks, note, mark -> place.filter(mark.origin()::touches).isPresent());
        }
      }
      case COMMENT_IN_REVISION -> {
        Optional<Span> place = new Places(revision).find(note.at());
        commentNear(
            marks,
            note,
            mark ->
                mark.revisedSpan() != null
                    && place.filter(mark.revisedSpan()::touches).isPresent());
      }
      default -> {}
    }
  }

  private void commentNear(List<Mark> marks, Note note, Predicate<Mark> near) {
    if (!note.value().isBlank()
        && !change(
            marks, near, mark -> mark.withComment((mark.comment() + " " + note.value()).strip()))) {
      remark(marks, Kind.MARKED, note);
    }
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
            (entry.rule() + " " + Wording.change(mark)).strip(),
            entry.hint());
    return mark.withKind(mark.isCorrection() ? Kind.ERROR : mark.kind()).withLabel(label);
  }
}
