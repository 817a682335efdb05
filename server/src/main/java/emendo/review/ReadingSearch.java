package emendo.review;

import emendo.review.Mark.Status;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stretch of the student's text as the cheapest story about the marked one: each correction
 * left, mended or changed in another way, and other words kept, deleted or added.
 */
final class ReadingSearch {
  // Another fix is cheaper than new text of one word, and dearer than new text of any more.
  private static final int ADD = 100;
  private static final int ADDED_WORD = 30;
  private static final int DELETE = 100;
  private static final int OTHER_FIX = 90;
  private static final int OTHER_FIX_EXTRA_WORD = 45;
  // It tells "a dog. [It is old.]" from "a dog[. It is old].", which cost the same otherwise.
  private static final int WITHIN_SENTENCE = 3;
  private static final int MOST_EXTRA_PIECES = 12;
  private static final int UNREACHED = Integer.MAX_VALUE;

  /** A piece of the marked text, or the pieces of one correction with those of its fix. */
  record Slot(List<String> original, @Nullable List<String> fix) {
    List<String> mended() {
      return fix == null ? original : fix;
    }
  }

  /** What became of a slot, and which pieces of the student's text stand for it. */
  record Outcome(Status status, Span pieces) {}

  private final List<Slot> slots;
  private final List<String> text;
  private final int[] wordsBefore;

  // A state is a slot, a place in the text, and whether that place is within added text.
  private final int[] cost;
  private final int[] previous;
  private final Status[] reachedAs;

  private ReadingSearch(List<Slot> slots, List<String> text) {
    this.slots = slots;
    this.text = text;
    wordsBefore = new int[text.size() + 1];
    for (int at = 0; at < text.size(); at++) {
      wordsBefore[at + 1] = wordsBefore[at] + words(text.subList(at, at + 1));
    }
    cost = new int[state(slots.size() + 1, 0, 0)];
    previous = new int[cost.length];
    reachedAs = new Status[cost.length];
  }

  /** One outcome for each slot. Pieces that no outcome holds were added. */
  static List<Outcome> read(List<Slot> slots, List<String> text) {
    return new ReadingSearch(slots, text).search();
  }

  private List<Outcome> search() {
    Arrays.fill(cost, UNREACHED);
    cost[0] = 0;
    for (int from = 0; from < cost.length; from++) {
      if (cost[from] != UNREACHED) {
        leave(from);
      }
    }
    int end = state(slots.size(), text.size(), 0);
    List<Outcome> outcomes = new ArrayList<>();
    for (int at = cost[end] <= cost[end + 1] ? end : end + 1; at != 0; at = previous[at]) {
      if (slotOf(at) != slotOf(previous[at])) {
        outcomes.add(new Outcome(reachedAs[at], new Span(placeOf(previous[at]), placeOf(at))));
      }
    }
    Collections.reverse(outcomes);
    return outcomes;
  }

  private void leave(int from) {
    int index = slotOf(from);
    int at = placeOf(from);
    int adding = from % 2;
    if (at < text.size()) {
      boolean space = text.get(at).equals(Pieces.SPACE);
      reach(
          state(index, at + 1, space ? adding : 1),
          from,
          space
              ? 1
              : ADDED_WORD + (1 - adding) * (followsSentence(at) ? ADD : ADD + WITHIN_SENTENCE),
          Status.OPEN);
    }
    if (index == slots.size()) {
      return;
    }
    Slot slot = slots.get(index);
    if (standsAt(slot.original, at)) {
      reach(state(index + 1, at + slot.original.size(), 0), from, 0, Status.OPEN);
    }
    List<String> fix = slot.fix;
    if (fix == null) {
      reach(
          state(index + 1, at, 0),
          from,
          Math.max(1, DELETE * words(slot.original)),
          Status.CHANGED);
      return;
    }
    if (standsAt(fix, at)) {
      reach(state(index + 1, at + fix.size(), 0), from, 0, Status.DONE);
    }
    int usualWords = Math.max(1, Math.max(words(slot.original), words(fix)));
    int last = Math.min(text.size(), at + 2 * usualWords + MOST_EXTRA_PIECES);
    for (int to = at; to <= last; to++) {
      int extra = Math.max(0, wordsBefore[to] - wordsBefore[at] - usualWords);
      reach(
          state(index + 1, to, 0), from, OTHER_FIX + extra * OTHER_FIX_EXTRA_WORD, Status.CHANGED);
    }
  }

  private void reach(int state, int from, int price, Status as) {
    if (cost[from] + price < cost[state]) {
      cost[state] = cost[from] + price;
      previous[state] = from;
      reachedAs[state] = as;
    }
  }

  private boolean followsSentence(int at) {
    return at == 0
        || (at >= 2 && text.get(at - 1).equals(Pieces.SPACE) && ".!?".contains(text.get(at - 2)));
  }

  private boolean standsAt(List<String> pieces, int at) {
    return at + pieces.size() <= text.size() && text.subList(at, at + pieces.size()).equals(pieces);
  }

  private static int words(List<String> pieces) {
    return pieces.size() - Collections.frequency(pieces, Pieces.SPACE);
  }

  private int state(int slot, int place, int adding) {
    return (slot * (text.size() + 1) + place) * 2 + adding;
  }

  private int slotOf(int state) {
    return state / 2 / (text.size() + 1);
  }

  private int placeOf(int state) {
    return state / 2 % (text.size() + 1);
  }
}
