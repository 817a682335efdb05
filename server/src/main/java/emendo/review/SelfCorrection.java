package emendo.review;

import static emendo.text.LearnerText.REVIEW;

import emendo.correction.align.Document;
import emendo.review.DraftParts.Part;
import emendo.review.DraftParts.Sentence;
import emendo.review.Mark.Kind;
import emendo.review.Mark.Label;
import emendo.review.Mark.Status;
import emendo.review.ReadingSearch.Outcome;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Carries the marks of a frozen draft onto the draft as the student has it now. */
final class SelfCorrection {
  private static final double LEAST_KEPT_SHARE = 0.2;

  // Of a shorter text, all may have been rewritten.
  private static final int HEAVIEST_SENTENCE = 100;
  private static final int FEWEST_SENTENCES_TO_TELL = 3;

  /** How the student changed a marked place, other than by the tutor's fix. */
  private enum Change {
    CHANGED,
    REWRITTEN,
    DELETED
  }

  private final Marking marking;
  private final DraftParts marked;
  private final Document text;
  private final Pieces now;
  private final Spacing spacing;
  private final List<SentenceTrace> traces;
  private final BitSet sentenceEdges;
  private final BitSet added = new BitSet();

  SelfCorrection(Marking marking, String text, Cancellation cancellation) {
    this.marking = marking;
    this.text = new Document(text);
    marked = new DraftParts(marking);
    now = new Pieces(text);
    spacing = new Spacing(marked.draft(), this.text);
    SentenceTracker tracker = new SentenceTracker(marked, this.text, now, cancellation);
    traces = tracker.follow();
    sentenceEdges = tracker.sentenceEdges();
  }

  /**
   * What to say in place of any mark, when the text was emptied or another was put in its place.
   */
  Optional<String> notice() {
    if (text.size() == 0) {
      return Optional.of(REVIEW.of("emptied")).filter(unused -> marked.draft().size() > 0);
    }
    int kept = 0;
    boolean marksRemain = false;
    for (SentenceTrace trace : traces) {
      Reading reading = trace.reading();
      kept += reading == null ? 0 : reading.kept();
      marksRemain |= reading != null && parts(trace).stream().anyMatch(part -> part.mark() != null);
    }
    int before = Reading.weight(marked.draft().words(0, marked.draft().size()));
    boolean replaced =
        kept < LEAST_KEPT_SHARE * before
            && (!marksRemain || kept < LEAST_KEPT_SHARE * Reading.weight(now.texts()))
            && (before > HEAVIEST_SENTENCE
                || Math.max(traces.size(), sentenceEdges.cardinality() / 2)
                    >= FEWEST_SENTENCES_TO_TELL);
    return replaced ? Optional.of(REVIEW.of("replaced")) : Optional.empty();
  }

  List<Mark> carry(Notes notes) {
    added.set(0, now.texts().size());
    for (SentenceTrace trace : traces) {
      outcomes(trace).forEach(each -> added.clear(each.pieces().start(), each.pieces().end()));
    }
    List<Mark> marks = new ArrayList<>();
    for (int trace = 0; trace < traces.size(); trace++) {
      marks.addAll(carryCorrections(trace));
    }
    for (Mark mark : marking.marks()) {
      if (!mark.isCorrection()) {
        marks.stream()
            .filter(move -> move.status() == Status.DONE && mark.isCarriedBy(move))
            .findFirst()
            .map(
                move ->
                    mark.withStatus(Status.DONE).placed(move.span(), mark.original(), null, null))
            .or(() -> carryRemark(mark))
            .ifPresent(marks::add);
      }
    }
    Places places = new Places(marking.draft());
    List<Mark> carried = List.copyOf(marks);
    marks.replaceAll(mark -> judged(mark, carried, notes, places));
    marks.addAll(newText());
    marks.sort(Comparator.comparing(Mark::span));
    return withoutOverlaps(marks);
  }

  private List<Part> parts(SentenceTrace trace) {
    Span parts = marked.partsOf(trace.sentences());
    return marked.parts().subList(parts.start(), parts.end());
  }

  /** One for each part. A rewritten sentence stands as a whole for each of its words. */
  private List<Outcome> outcomes(SentenceTrace trace) {
    Reading reading = trace.reading();
    return reading != null
        ? reading.outcomes()
        : parts(trace).stream().map(part -> new Outcome(Status.CHANGED, trace.pieces())).toList();
  }

  private List<Mark> carryCorrections(int index) {
    SentenceTrace trace = traces.get(index);
    Span range = marked.partsOf(trace.sentences());
    List<Outcome> outcomes = outcomes(trace);
    NeighbourCheck neighbours =
        new NeighbourCheck(
            marked.slots().subList(range.start(), range.end()),
            outcomes,
            now,
            added,
            sentenceEdges);
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < range.length(); i++) {
      Part part = marked.parts().get(range.start() + i);
      Mark mark = part.mark();
      if (mark == null) {
        continue;
      }
      Span pieces = outcomes.get(i).pieces();
      if (trace.reading() == null) {
        marks.add(carryLost(mark, part, index));
      } else if (neighbours.status(i) == Status.OPEN) {
        marks.add(carryOpen(mark, part, pieces));
      } else if (neighbours.status(i) == Status.DONE) {
        marks.add(closed(mark, Status.DONE, pieces));
      } else {
        marks.add(
            neighbours.wasDeleted(i)
                ? changed(mark, Change.DELETED, pieces)
                : changed(mark, Change.CHANGED, attemptAt(outcomes.get(i))));
      }
    }
    return marks;
  }

  private Mark carryOpen(Mark mark, Part part, Span pieces) {
    Span extended = pieces.isEmpty() ? pieces : withWordsAddedBeside(pieces);
    return extended.equals(pieces)
        ? open(mark, spacing.fixAt(now.span(pieces.start(), pieces.end()), part))
        : changed(mark, Change.CHANGED, extended);
  }

  private Span attemptAt(Outcome outcome) {
    return outcome.status() == Status.CHANGED
        ? outcome.pieces()
        : withWordsAddedBeside(outcome.pieces());
  }

  /** Only a sentence that the tutor added or removed can be rightly absent. */
  private Mark carryLost(Mark mark, Part part, int index) {
    SentenceTrace trace = traces.get(index);
    Sentence sentence = marked.sentences().get(trace.sentences().start());
    if (!trace.isGone()) {
      boolean attempt = mark.kind() != Kind.ERROR;
      return changed(mark, attempt ? Change.CHANGED : Change.REWRITTEN, trace.pieces());
    }
    if (!sentence.inMended()) {
      return closed(mark, Status.DONE, trace.pieces());
    }
    Optional<Edit> insertion =
        sentence.inDraft()
            ? Optional.empty()
            : spacing.insertion(part.mended(), neighbour(index, -1), neighbour(index, 1));
    return insertion
        .map(edit -> open(mark, edit))
        .orElseGet(() -> changed(mark, Change.DELETED, trace.pieces(), quoted(mark, trace)));
  }

  /** All the marks of a deleted sentence quote the same words, and so are shown as one. */
  private String quoted(Mark mark, SentenceTrace trace) {
    List<Part> parts = parts(trace);
    Span sentence = parts.get(0).span().union(parts.get(parts.size() - 1).span());
    String words = sentence.of(marking.draft()).strip().replaceAll("\\s+", " ");
    return words.isEmpty() ? wordsAround(mark.origin()) : words;
  }

  /** Where the nearest sentence that should be there faces a missing one, unless it was deleted. */
  private Optional<Integer> neighbour(int index, int step) {
    for (int at = index + step; at >= 0 && at < traces.size(); at += step) {
      SentenceTrace trace = traces.get(at);
      if (!trace.isGone()) {
        Span span = trimmed(trace.pieces());
        return Optional.of(step < 0 ? span.end() : span.start());
      }
      if (marked.sentences().get(trace.sentences().start()).inBoth()) {
        return Optional.empty();
      }
    }
    boolean alone = marked.sentences().stream().noneMatch(Sentence::inBoth);
    return alone ? Optional.of(step < 0 ? 0 : text.text().length()) : Optional.empty();
  }

  /** "will" before a marked "go" is an attempt at it, and the tutor's fix would no longer fit. */
  private Span withWordsAddedBeside(Span pieces) {
    Span core = now.trim(pieces);
    Span extended = pieces;
    for (int beside : new int[] {core.start() - 2, core.end() + 1}) {
      if (beside >= 0 && added.get(beside)) {
        Span run =
            now.trim(new Span(added.previousClearBit(beside) + 1, added.nextClearBit(beside)));
        if (run.length() <= 3 && trimmed(run).of(text.text()).matches("[\\p{L}'’ ]+")) {
          added.clear(run.start(), run.end());
          extended = extended.union(run);
        }
      }
    }
    return extended;
  }

  /** Praise goes with the words that earned it. */
  private Optional<Mark> carryRemark(Mark mark) {
    Span pieces = null;
    SentenceTrace home = null;
    boolean wordsRemain = false;
    for (SentenceTrace trace : traces) {
      List<Part> parts = parts(trace);
      if (parts.get(parts.size() - 1).span().end() < mark.span().start()
          || (pieces != null && !now.isNextTo(pieces, trace.pieces()))) {
        continue;
      }
      List<Outcome> outcomes = outcomes(trace);
      for (int i = 0; i < parts.size(); i++) {
        Span own = parts.get(i).span();
        if (mark.span().isEmpty()
            ? pieces == null && own.end() >= mark.span().end()
            : own.overlaps(mark.span())) {
          pieces =
              outcomes
                  .get(i)
                  .pieces()
                  .union(Objects.requireNonNullElse(pieces, outcomes.get(i).pieces()));
          wordsRemain |= outcomes.get(i).status() != Status.CHANGED;
          home = trace;
        }
      }
    }
    if (home == null || pieces == null) {
      return Optional.of(mark.placed(Span.at(0), mark.original(), null, null));
    }
    Mark unchanged = mark.placed(trimmed(pieces), mark.original(), null, null);
    if (!mark.asksForChange()) {
      return wordsRemain ? Optional.of(unchanged) : Optional.empty();
    }
    if (mark.span().isEmpty()
        || Places.wordsOf(trimmed(pieces).of(text.text()))
            .equals(Places.wordsOf(mark.original()))) {
      return Optional.of(unchanged);
    }
    if (home.reading() == null) {
      return Optional.of(
          changed(mark, pieces.isEmpty() ? Change.DELETED : Change.REWRITTEN, pieces));
    }
    int from = pieces.start() > 0 ? added.previousClearBit(pieces.start() - 1) + 1 : 0;
    int to = added.nextClearBit(pieces.end());
    added.clear(from, to);
    return Optional.of(changed(mark, Change.CHANGED, new Span(from, to)));
  }

  private static Mark open(Mark mark, Edit fix) {
    return mark.placed(fix.span(), mark.original(), fix.replacement(), null);
  }

  private Mark closed(Mark mark, Status status, Span pieces) {
    return mark.withStatus(status)
        .placed(trimmed(pieces), mark.original(), mark.replacement(), null);
  }

  /** It keeps its code, so that a focus on some types treats it as before. */
  private Mark changed(Mark mark, Change change, Span pieces) {
    return changed(mark, change, pieces, wordsAround(mark.origin()));
  }

  private Mark changed(Mark mark, Change change, Span pieces, String quoted) {
    Label label = MarkWording.label(change, quoted);
    return closed(mark, Status.CHANGED, pieces)
        .withLabel(Label.of(mark.code(), label.title(), label.explanation(), ""));
  }

  /** The marks of one rewritten sentence share a place, and only their words tell them apart. */
  private String wordsAround(Span origin) {
    Document draft = marked.draft();
    int from = draft.wordsEndedBy(origin.start());
    int to = Math.max(from, draft.wordsStartedBefore(origin.end()));
    return draft.plainText(
        from > 0 && (from == to || !draft.startsSentence(from)) ? from - 1 : from,
        to < draft.size() && (from == to || !draft.startsSentence(to)) ? to + 1 : to);
  }

  private Mark judged(Mark mark, List<Mark> all, Notes notes, Places places) {
    Mark judged = mark;
    if (mark.status() == Status.CHANGED) {
      for (Note verdict : notes.ofType(Note.Type.ACCEPT_CHANGE, Note.Type.REJECT_CHANGE)) {
        if (all.stream()
                .anyMatch(
                    each ->
                        (each.equals(mark) || each.repeats(mark))
                            && places.isAt(verdict.at(), each.origin()))
            && Places.wordsOf(verdict.value())
                .equals(Places.wordsOf(mark.span().of(text.text())))) {
          judged =
              mark.withLabel(asMarked(mark).label())
                  .withStatus(
                      verdict.type() == Note.Type.ACCEPT_CHANGE ? Status.DONE : Status.REJECTED);
        }
      }
    }
    return judged;
  }

  private Mark asMarked(Mark mark) {
    return marking.marks().stream()
        .filter(each -> each.id().equals(mark.id()))
        .findFirst()
        .orElseThrow();
  }

  private List<Mark> newText() {
    List<Mark> marks = new ArrayList<>();
    for (int from = added.nextSetBit(0);
        from >= 0;
        from = added.nextSetBit(added.nextClearBit(from))) {
      Span span = trimmed(new Span(from, added.nextClearBit(from)));
      if (!span.isEmpty()) {
        marks.add(Mark.remark(Kind.NEW, span, text.text(), "").withId("new-" + marks.size()));
      }
    }
    return marks;
  }

  /** Two sentences that have become neighbours may each want the space between them. */
  private static List<Mark> withoutOverlaps(List<Mark> marks) {
    int floor = 0;
    for (int i = 0; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      if (mark.fix().isPresent()) {
        Span span =
            new Span(Math.max(floor, mark.span().start()), Math.max(floor, mark.span().end()));
        marks.set(i, mark.placed(span, mark.original(), mark.replacement(), null));
        floor = span.end();
      }
    }
    return marks;
  }

  private Span trimmed(Span pieces) {
    Span core = now.trim(pieces);
    return now.span(core.start(), core.end());
  }
}
