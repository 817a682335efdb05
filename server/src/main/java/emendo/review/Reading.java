package emendo.review;

import emendo.review.Mark.Status;
import emendo.review.ReadingSearch.Outcome;
import emendo.review.ReadingSearch.Slot;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Some of the student's words read as a version of some marked sentences, and how well they fit.
 */
final class Reading {
  /** Unchanged pieces in a row that are taken as a sure sign of the same place in both texts. */
  private static final int SURE_RUN = 8;

  private static final int MOST_READ_AT_ONCE = 200;
  private static final long MOST_STATES = 4_000_000;

  /** A longer word tells more, up to this many letters. */
  private static final int HEAVIEST_WORD = 4;

  private static final int HEAVIEST_OTHER_FIX = 10;
  private static final double LEAST_LIKENESS = 0.62;
  private static final double LEAST_CONTAINMENT = 0.8;

  private final List<Slot> slots;
  private final List<String> text;
  private final Span pieces;
  private final List<Outcome> outcomes = new ArrayList<>();

  // The weights of the words that are in both versions, of the marked ones, and of other fixes.
  private int kept;
  private int marked;
  private int otherFixes;
  private int keptPieces;
  private boolean allFound = true;

  Reading(List<Slot> slots, List<String> text, Span pieces, Cancellation cancellation) {
    this.slots = slots;
    this.text = text;
    this.pieces = pieces;
    cancellation.check();
    List<String> original = slots.stream().flatMap(slot -> slot.original().stream()).toList();
    if (original.equals(texts(pieces))) {
      readAs(Slot::original, Status.OPEN);
    } else if (slots.stream()
        .flatMap(slot -> slot.mended().stream())
        .toList()
        .equals(texts(pieces))) {
      readAs(Slot::mended, Status.DONE);
    } else if (slots.size() <= MOST_READ_AT_ONCE) {
      read(slots.size(), pieces);
    } else {
      readInStretches(Pieces.counterparts(original, texts(pieces), cancellation), cancellation);
    }
    for (int slot = 0; slot < slots.size(); slot++) {
      weigh(slots.get(slot), outcomes.get(slot));
    }
  }

  /** One for each slot. */
  List<Outcome> outcomes() {
    return outcomes;
  }

  int kept() {
    return kept;
  }

  /** Whether nothing changed but by the tutor's own fixes. */
  boolean isExact() {
    return allFound && keptPieces == countVisible(texts(pieces));
  }

  /** Whether these are still the marked sentences: mended, cut short or extended, not rewritten. */
  boolean fits() {
    int lighter = Math.min(marked, weight(texts(pieces)));
    return isExact()
        || (kept > 0 && (likeness() >= LEAST_LIKENESS || kept >= LEAST_CONTAINMENT * lighter));
  }

  /** From 0 to 1. Another fix of a mistake counts neither for nor against. */
  double likeness() {
    return 2.0 * kept / Math.max(1, marked + weight(texts(pieces)) - otherFixes);
  }

  static int weight(List<String> pieces) {
    return pieces.stream()
        .filter(Pieces::isWord)
        .mapToInt(word -> Math.min(word.length(), HEAVIEST_WORD))
        .sum();
  }

  private void readAs(Function<Slot, List<String>> version, Status corrections) {
    int at = pieces.start();
    for (Slot slot : slots) {
      Span own = new Span(at, at + version.apply(slot).size());
      outcomes.add(new Outcome(slot.fix() == null ? Status.OPEN : corrections, own));
      at = own.end();
    }
  }

  /** Reads a long text from one sure place to the next. */
  private void readInStretches(int[] counterpart, Cancellation cancellation) {
    int start = pieces.start();
    int run = 0;
    int piece = 0;
    for (int slot = 0; slot < slots.size(); piece += slots.get(slot++).original().size()) {
      boolean stays = slots.get(slot).fix() == null && counterpart[piece] >= 0;
      run = !stays ? 0 : run > 0 && counterpart[piece] == counterpart[piece - 1] + 1 ? run + 1 : 1;
      if (run == SURE_RUN) {
        cancellation.check();
        int end = pieces.start() + counterpart[piece] - SURE_RUN / 2;
        read(slot - SURE_RUN / 2, new Span(start, end));
        start = end;
        run = 0;
      }
    }
    read(slots.size(), new Span(start, pieces.end()));
  }

  private void read(int slotsEnd, Span stretch) {
    List<Slot> next = slots.subList(outcomes.size(), slotsEnd);
    long size =
        next.stream().mapToLong(slot -> slot.original().size() + slot.mended().size()).sum();
    if (size * stretch.length() > MOST_STATES) {
      next.forEach(slot -> outcomes.add(new Outcome(Status.CHANGED, Span.at(stretch.start()))));
      return;
    }
    for (Outcome outcome : ReadingSearch.read(next, texts(stretch))) {
      outcomes.add(new Outcome(outcome.status(), outcome.pieces().shift(stretch.start())));
    }
  }

  private void weigh(Slot slot, Outcome outcome) {
    List<String> now = texts(outcome.pieces());
    List<String> fix = slot.fix();
    if (outcome.status() != Status.CHANGED) {
      kept += weight(now);
      marked += weight(now);
      keptPieces += countVisible(now);
      return;
    }
    allFound &= fix == null && countVisible(slot.original()) == 0;
    if (fix == null || now.isEmpty()) {
      marked += weight(slot.original());
      return;
    }
    List<String> nearer = shared(fix, now) > shared(slot.original(), now) ? fix : slot.original();
    if (Math.max(weight(nearer), weight(now)) <= HEAVIEST_OTHER_FIX) {
      otherFixes += weight(now);
    } else {
      kept += shared(nearer, now);
      marked += weight(nearer);
    }
  }

  private static int shared(List<String> some, List<String> others) {
    List<String> unused = new ArrayList<>(others);
    List<String> common = new ArrayList<>();
    for (String piece : some) {
      if (Pieces.isWord(piece) && unused.remove(piece)) {
        common.add(piece);
      }
    }
    return weight(common);
  }

  private static int countVisible(List<String> pieces) {
    return (int) pieces.stream().filter(piece -> !piece.equals(Pieces.SPACE)).count();
  }

  private List<String> texts(Span some) {
    return text.subList(some.start(), some.end());
  }
}
