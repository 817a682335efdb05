package emendo.review;

import static emendo.text.LearnerText.REVIEW;

import emendo.review.Mark.Kind;
import emendo.review.Mark.Label;
import emendo.review.Mark.Status;
import emendo.review.Settings.Focus;
import emendo.text.Edit;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns marks into findings that are fit to show: in focus, placed in the source text, and without
 * what the tutor hid.
 */
final class Disclosure {
  private final Marking marking;
  private final Notes notes;
  private final Places places;
  private final Reveal reveal;

  Disclosure(Marking marking, Notes notes, Reveal reveal) {
    this.marking = marking;
    this.notes = notes;
    this.reveal = reveal;
    places = new Places(marking.draft());
  }

  RevisionFindings disclose(List<Mark> marks, Focus focus, Prose draft, @Nullable Prose revision) {
    Set<String> codes = codesInFocus(focus);
    List<Note> askedMore = notes.ofType(Note.Type.ONE_MORE);
    Predicate<Mark> inFocus =
        mark -> codes.isEmpty() || !hasType(mark) || codes.contains(upper(mark.code()));
    Stream<String> fromStudent =
        Stream.of(notes.overall(Note.Type.STUDENT_COMMENT, ""))
            .filter(text -> !text.isBlank())
            .map(text -> REVIEW.of("student", text));
    List<Mark> shown =
        marks.stream()
            .filter(inFocus)
            .map(
                mark -> {
                  Mark placed = inSource(hide(mark, askedMore), draft, revision);
                  return placed.withLabel(
                      placed
                          .label()
                          .withDigest(FixDigest.of(mark))
                          .withImprovement(mark.isImprovement()));
                })
            .toList();
    return new RevisionFindings(
        shown,
        revision == null ? notes.overall(Note.Type.COMMENT, marking.comment()) : marking.comment(),
        marking.draft(),
        marking.unrelated(),
        (int)
            marks.stream()
                .filter(inFocus.negate())
                .filter(mark -> mark.status() != Status.DONE)
                .count(),
        Stream.concat(marking.notices().stream(), fromStudent).toList(),
        marking.grades());
  }

  private static boolean hasType(Mark mark) {
    return mark.isCorrection() || mark.isError();
  }

  private Set<String> codesInFocus(Focus setting) {
    // A student who could filter by type would learn the types that the tutor hid.
    Focus focus =
        notes
            .focus()
            .or(() -> Optional.of(setting).filter(chosen -> !chosen.equals(Focus.ALL)))
            .filter(chosen -> reveal.shows(Reveal.TYPE))
            .orElse(marking.focus());
    Set<String> codes = new HashSet<>(focus.codes().stream().map(Disclosure::upper).toList());
    marking.marks().stream()
        .filter(Disclosure::hasType)
        .collect(
            Collectors.groupingBy(mark -> upper(mark.code()), TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(focus.commonest())
        .forEach(entry -> codes.add(entry.getKey()));
    return codes;
  }

  private Mark hide(Mark mark, List<Note> askedMore) {
    if (mark.status() == Status.CHANGED) {
      return withoutFix(mark)
          .withKind(Kind.ERROR)
          .withLabel(Label.of("", mark.title(), mark.explanation(), ""));
    }
    Mark shown = mark;
    if (reveal != Reveal.ANSWER
        && (mark.isCorrection() || marking.marks().stream().anyMatch(mark::isCarriedBy))) {
      boolean asked =
          marking.oneMore()
              && askedMore.stream().anyMatch(note -> places.isAt(note.at(), mark.origin()));
      Reveal step = asked ? reveal.next() : reveal;
      shown =
          step == Reveal.ANSWER
              ? mark
              : withoutFix(mark)
                  .withLabel(labelAt(step, mark.label(), marking.oneMore() && !asked));
      shown = step == Reveal.PLACE && mark.isCorrection() ? shown.withKind(Kind.ERROR) : shown;
    }
    if (mark.status() == Status.REJECTED) {
      Label label = shown.label();
      return withoutFix(shown)
          .withLabel(
              new Label(
                  label.code(),
                  label.title(),
                  REVIEW.of("rejected", label.explanation()).strip(),
                  label.hint(),
                  label.reveal(),
                  label.canAskMore()));
    }
    return shown;
  }

  private static Label labelAt(Reveal step, Label full, boolean canAskMore) {
    Label base = step == Reveal.PLACE ? MarkWording.label(step) : full;
    String hint = step == Reveal.HINT ? full.hint() : "";
    return new Label(
        base.code(),
        base.title(),
        step == Reveal.PLACE ? base.explanation() : hint,
        hint,
        step,
        canAskMore);
  }

  private static Mark withoutFix(Mark mark) {
    return mark.placed(mark.span(), mark.original(), null, null);
  }

  private static Mark inSource(Mark mark, Prose draft, @Nullable Prose revision) {
    Span revised =
        revision == null || mark.revisedSpan() == null
            ? null
            : revision.toSource(mark.revisedSpan());
    Edit fix =
        mark.fix()
            .filter(edit -> mark.kind() != Kind.ERROR || !draft.isVerbatim(edit.span()))
            .flatMap(draft::safelyToSource)
            .orElse(null);
    Mark shown = fix == null && mark.fix().isPresent() ? toMendByHand(mark) : mark;
    Span span = fix == null ? draft.toSource(mark.span()) : fix.span();
    return shown.placed(
        span,
        mark.status() == Status.OPEN ? span.of(draft.source()) : mark.original(),
        fix == null ? shown.replacement() : fix.replacement(),
        revised);
  }

  /** The explanation has to give the words that the fix would have written. */
  private static Mark toMendByHand(Mark mark) {
    String words = Objects.requireNonNullElse(mark.replacement(), "").strip();
    String change =
        mark.explanation().contains('"' + words + '"') ? "" : " " + MarkWording.change(mark);
    String explanation = REVIEW.of("by-hand", mark.explanation() + change).strip();
    return withoutFix(mark)
        .withLabel(Label.of(mark.code(), mark.title(), explanation, mark.label().hint()));
  }

  private static String upper(String code) {
    return code.toUpperCase(Locale.ROOT);
  }
}
