package emendo.review;

import emendo.review.Mark.Status;
import emendo.review.ReadingSearch.Outcome;
import emendo.review.ReadingSearch.Slot;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Checks a correction's reading against the words on each side of it. "a" may stand anywhere, and
 * nothing is missing anywhere, so neither says by itself that a mistake is mended or still there.
 */
final class NeighbourCheck {
  private enum Side {
    KEPT,
    END_OF_SENTENCE,
    ADDED,
    DELETED,
    REPLACED
  }

  private final List<Slot> slots;
  private final List<Outcome> outcomes;
  private final Pieces now;
  private final BitSet added;
  private final BitSet sentenceEdges;

  /**
   * {@code added} holds the pieces of the student's text that stand for nothing that was marked.
   */
  NeighbourCheck(
      List<Slot> slots, List<Outcome> outcomes, Pieces now, BitSet added, BitSet sentenceEdges) {
    this.slots = slots;
    this.outcomes = outcomes;
    this.now = now;
    this.added = added;
    this.sentenceEdges = sentenceEdges;
  }

  /** A correction's status, which is {@code CHANGED} unless its neighbours bear it out. */
  Status status(int slot) {
    Status status = outcomes.get(slot).status();
    Set<Side> sides = EnumSet.of(side(slot, -1), side(slot, 1));
    boolean anchored =
        sides.contains(Side.KEPT)
            || sides.contains(Side.ADDED)
            || sides.equals(Set.of(Side.END_OF_SENTENCE));
    boolean inserts = !hasVisible(slots.get(slot).original());
    boolean deletes = !hasVisible(Objects.requireNonNull(slots.get(slot).fix()));
    boolean holds;
    if (status == Status.DONE) {
      holds = anchored && !(deletes && sides.contains(Side.DELETED));
    } else if (inserts || deletes) {
      holds = Set.of(Side.KEPT, Side.END_OF_SENTENCE).containsAll(sides);
    } else {
      holds = anchored && !sides.contains(Side.REPLACED);
    }
    return holds ? status : Status.CHANGED;
  }

  /** Whether the correction's words went with those beside them, and none took their place. */
  boolean wasDeleted(int slot) {
    Set<Side> sides = EnumSet.of(side(slot, -1), side(slot, 1));
    return now.trim(outcomes.get(slot).pieces()).isEmpty()
        && sides.contains(Side.DELETED)
        && !sides.contains(Side.REPLACED);
  }

  private Side side(int slot, int step) {
    boolean lost = false;
    int beside = slot + step;
    for (; beside >= 0 && beside < slots.size(); beside += step) {
      Outcome outcome = outcomes.get(beside);
      if (!now.trim(outcome.pieces()).isEmpty()) {
        break;
      }
      // The mark before a word decides its capital. The mark after it decides nothing.
      List<String> original = slots.get(beside).original();
      lost |=
          outcome.status() == Status.CHANGED
              && (step < 0 ? hasVisible(original) : original.stream().anyMatch(Pieces::isWord));
    }
    boolean atEnd = beside < 0 || beside == slots.size();
    if (hasAddedWords(slot, step)) {
      return lost || atEnd ? Side.REPLACED : Side.ADDED;
    }
    return lost ? Side.DELETED : atEnd ? Side.END_OF_SENTENCE : Side.KEPT;
  }

  private boolean hasAddedWords(int slot, int step) {
    Outcome outcome = outcomes.get(slot);
    int place = step < 0 ? outcome.pieces().start() : outcome.pieces().end();
    boolean empty = outcome.pieces().isEmpty();
    for (int start = place; ; place += step) {
      int piece = step < 0 ? place - 1 : place;
      boolean leaves = sentenceEdges.get(place) && (!empty || place != start || now.isSpace(piece));
      if (leaves || piece < 0 || piece >= now.texts().size()) {
        return false;
      }
      if (!now.isSpace(piece) && (!added.get(piece) || Pieces.isWord(now.texts().get(piece)))) {
        return added.get(piece);
      }
    }
  }

  private static boolean hasVisible(List<String> pieces) {
    return pieces.stream().anyMatch(piece -> !piece.equals(Pieces.SPACE));
  }
}
