package emendo.review;

import emendo.review.Attempts.Outcome;
import emendo.review.Attempts.Slot;
import emendo.review.Mark.Kind;
import emendo.review.Mark.Status;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries the marks of a frozen draft onto the draft as the student has it now. */
final class SelfCorrection {
  /** Unchanged pieces in a row that are taken as a sure sign of the same place in both texts. */
  private static final int SURE_RUN = 8;

  private static final long MOST_STATES = 4_000_000;

  private final Marking marking;
  private final String text;
  private final Pieces then;
  private final Pieces now;
  private final List<Slot> slots = new ArrayList<>();
  private final List<Span> slotPieces = new ArrayList<>();
  private final List<@Nullable Mark> slotMarks = new ArrayList<>();
  private final List<Outcome> outcomes = new ArrayList<>();
  private final BitSet added = new BitSet();

  SelfCorrection(Marking marking, String text) {
    this.marking = marking;
    this.text = text;
    then = new Pieces(marking.draft());
    now = new Pieces(text);
  }

  List<Mark> carry(Notes notes, Cancellation cancellation) {
    cutIntoSlots();
    align(cancellation);
    added.set(0, now.texts().size());
    outcomes.forEach(outcome -> added.clear(outcome.pieces().start(), outcome.pieces().end()));
    List<Mark> marks = new ArrayList<>();
    for (int slot = 0; slot < slots.size(); slot++) {
      Mark mark = slotMarks.get(slot);
      if (mark != null) {
        marks.add(carryCorrection(mark, slot));
      }
    }
    marking.marks().stream()
        .filter(mark -> !mark.isCorrection())
        .map(this::carryRemark)
        .forEach(marks::add);
    Places places = new Places(marking.draft());
    marks.replaceAll(mark -> judged(mark, notes, places));
    marks.addAll(newText());
    marks.sort(Comparator.comparing(Mark::span));
    return marks;
  }

  private void cutIntoSlots() {
    int at = 0;
    for (Mark mark : marking.marks().stream().filter(Mark::isCorrection).toList()) {
      Span around = then.around(mark.span());
      for (; at < around.start(); at++) {
        addSlot(new Span(at, at + 1), null);
      }
      addSlot(new Span(at, Math.max(at, around.end())), mark);
      at = Math.max(at, around.end());
    }
    for (; at < then.texts().size(); at++) {
      addSlot(new Span(at, at + 1), null);
    }
  }

  private void addSlot(Span pieces, @Nullable Mark mark) {
    slots.add(
        new Slot(
            then.texts().subList(pieces.start(), pieces.end()),
            mark == null ? null : new Pieces(fixOf(mark, pieces)).texts()));
    slotPieces.add(pieces);
    slotMarks.add(mark);
  }

  /** A correction's replacement, widened to whole pieces as its slot is. */
  private String fixOf(Mark mark, Span pieces) {
    Span whole = then.span(pieces.start(), pieces.end());
    String draft = marking.draft();
    return draft.substring(whole.start(), Math.max(whole.start(), mark.span().start()))
        + Objects.requireNonNullElse(mark.replacement(), "")
        + draft.substring(Math.min(whole.end(), mark.span().end()), whole.end());
  }

  /** Reads the text in short stretches, from one sure place to the next. */
  private void align(Cancellation cancellation) {
    int[] counterpart = then.counterpartsIn(now, cancellation);
    int start = 0;
    int run = 0;
    for (int slot = 0; slot < slots.size(); slot++) {
      int piece = slotPieces.get(slot).start();
      boolean kept = slotMarks.get(slot) == null && counterpart[piece] >= 0;
      run = !kept ? 0 : run > 0 && counterpart[piece] == counterpart[piece - 1] + 1 ? run + 1 : 1;
      if (run == SURE_RUN) {
        cancellation.check();
        int end = counterpart[piece] - SURE_RUN / 2;
        read(slot - SURE_RUN / 2, new Span(start, end));
        start = end;
        run = 0;
      }
    }
    read(slots.size(), new Span(start, now.texts().size()));
  }

  private void read(int slotsEnd, Span pieces) {
    List<Slot> stretch = slots.subList(outcomes.size(), slotsEnd);
    if (2L * stretch.size() * pieces.length() > MOST_STATES) {
      stretch.forEach(slot -> outcomes.add(new Outcome(Status.CHANGED, Span.at(pieces.start()))));
      return;
    }
    for (Outcome outcome :
        Attempts.read(stretch, now.texts().subList(pieces.start(), pieces.end()))) {
      outcomes.add(new Outcome(outcome.status(), outcome.pieces().shift(pieces.start())));
    }
  }

  private Mark carryCorrection(Mark mark, int slot) {
    Outcome outcome = outcomes.get(slot);
    Span pieces = outcome.pieces();
    Status status = outcome.status();
    if (status == Status.OPEN && !pieces.isEmpty()) {
      Span extended = withWordsAddedBeside(pieces);
      status = extended.equals(pieces) ? status : Status.CHANGED;
      pieces = extended;
    }
    if (status == Status.OPEN) {
      return mark.placed(
          now.span(pieces.start(), pieces.end()),
          mark.original(),
          fixOf(mark, slotPieces.get(slot)),
          null);
    }
    return mark.withStatus(status)
        .placed(trimmed(pieces), mark.original(), mark.replacement(), null);
  }

  /** "will" before a marked "go" is an attempt at it, and the tutor's fix would no longer fit. */
  private Span withWordsAddedBeside(Span pieces) {
    Span core = now.trim(pieces);
    Span extended = pieces;
    for (int beside : new int[] {core.start() - 2, core.end() + 1}) {
      if (beside >= 0 && added.get(beside)) {
        Span run =
            now.trim(new Span(added.previousClearBit(beside) + 1, added.nextClearBit(beside)));
        if (run.length() <= 3
            && now.span(run.start(), run.end()).of(text).matches("[\\p{L}'’ ]+")) {
          added.clear(run.start(), run.end());
          extended = extended.union(run);
        }
      }
    }
    return extended;
  }

  private Mark carryRemark(Mark mark) {
    Span marked = then.around(mark.span());
    Span pieces = null;
    for (int slot = 0; slot < slots.size(); slot++) {
      if (marked.isEmpty()
          ? pieces == null && slotPieces.get(slot).end() >= marked.end()
          : slotPieces.get(slot).overlaps(marked)) {
        pieces =
            pieces == null
                ? outcomes.get(slot).pieces()
                : pieces.union(outcomes.get(slot).pieces());
      }
    }
    pieces = pieces == null ? Span.at(0) : pieces;
    if (mark.kind() == Kind.PRAISE
        || marked.isEmpty()
        || Places.wordsOf(trimmed(pieces).of(text)).equals(Places.wordsOf(mark.original()))) {
      return mark.placed(trimmed(pieces), mark.original(), null, null);
    }
    int from = pieces.start() > 0 ? added.previousClearBit(pieces.start() - 1) + 1 : 0;
    int to = added.nextClearBit(pieces.end());
    added.clear(from, to);
    return mark.withStatus(Status.CHANGED)
        .placed(trimmed(new Span(from, to)), mark.original(), null, null);
  }

  private Mark judged(Mark mark, Notes notes, Places places) {
    Mark judged = mark;
    if (mark.status() == Status.CHANGED) {
      for (Note verdict : notes.ofType(Note.Type.ACCEPT_CHANGE, Note.Type.REJECT_CHANGE)) {
        if (places.isAt(verdict.at(), mark.origin())
            && Places.wordsOf(verdict.value()).equals(Places.wordsOf(mark.span().of(text)))) {
          judged =
              mark.withStatus(
                  verdict.type() == Note.Type.ACCEPT_CHANGE ? Status.DONE : Status.REJECTED);
        }
      }
    }
    return judged;
  }

  private List<Mark> newText() {
    List<Mark> marks = new ArrayList<>();
    for (int from = added.nextSetBit(0);
        from >= 0;
        from = added.nextSetBit(added.nextClearBit(from))) {
      Span span = trimmed(new Span(from, added.nextClearBit(from)));
      if (!span.isEmpty()) {
        marks.add(Mark.remark(Kind.NEW, span, text, "").withId("new-" + marks.size()));
      }
    }
    return marks;
  }

  private Span trimmed(Span pieces) {
    Span core = now.trim(pieces);
    return now.span(core.start(), core.end());
  }
}
