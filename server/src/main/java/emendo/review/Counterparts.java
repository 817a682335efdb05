package emendo.review;

import emendo.text.Cancellation;
import emendo.text.Chains;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the words of one text where they stand, unchanged, in another version of it. */
public final class Counterparts {
  /** So many pieces in a row that each text has just once are the same place in both. */
  private static final int ANCHOR = 15;

  /** Longer stretches without an anchor are unrelated, and slow to compare. */
  private static final int MOST_PIECES_COMPARED = 20_000;

  private static final int REPEATED = -1;

  private record Anchor(int from, int to) {}

  private final Pieces from;
  private final Pieces to;
  private final int[] counterpart;

  public Counterparts(String from, String to, Cancellation cancellation) {
    this.from = new Pieces(from);
    this.to = new Pieces(to);
    List<String> own = this.from.texts();
    List<String> other = this.to.texts();
    counterpart = new int[own.size()];
    Arrays.fill(counterpart, -1);
    Anchor last = new Anchor(0, 0);
    for (Anchor next : anchors(own, other)) {
      List<String> stretch = own.subList(last.from, next.from);
      List<String> later = other.subList(last.to, next.to);
      int[] found =
          stretch.equals(later)
              ? IntStream.range(0, stretch.size()).toArray()
              : stretch.size() + later.size() > MOST_PIECES_COMPARED
                  ? new int[0]
                  : Pieces.counterparts(stretch, later, cancellation);
      for (int i = 0; i < found.length; i++) {
        counterpart[last.from + i] = found[i] < 0 ? -1 : last.to + found[i];
      }
      last = next;
    }
  }

  /** In order, and ending with the ends of the texts. Each is the middle of its run of pieces. */
  private static List<Anchor> anchors(List<String> own, List<String> other) {
    Map<List<String>, Integer> theirs = runs(other);
    List<Anchor> shared = new ArrayList<>();
    runs(own)
        .forEach(
            (run, at) -> {
              int there = theirs.getOrDefault(run, REPEATED);
              if (at != REPEATED && there != REPEATED) {
                shared.add(new Anchor(at, there));
              }
            });
    List<Anchor> anchors =
        new ArrayList<>(Chains.heaviest(shared, Anchor::from, Anchor::to, any -> 1));
    anchors.add(new Anchor(own.size(), other.size()));
    return anchors;
  }

  private static Map<List<String>, Integer> runs(List<String> pieces) {
    Map<List<String>, Integer> runs = new HashMap<>();
    for (int at = ANCHOR / 2; at + ANCHOR / 2 < pieces.size(); at++) {
      if (!pieces.get(at).equals(Pieces.SPACE)) {
        runs.merge(pieces.subList(at - ANCHOR / 2, at + ANCHOR / 2 + 1), at, (a, b) -> REPEATED);
      }
    }
    return runs;
  }

  /** From the first of a span's words that the other text has, to the last. */
  public Optional<Span> of(Span span) {
    Span pieces = from.trim(from.around(span));
    return IntStream.range(pieces.start(), pieces.end())
        .map(piece -> counterpart[piece])
        .filter(piece -> piece >= 0)
        .mapToObj(piece -> to.span(piece, piece + 1))
        .reduce(Span::union);
  }
}
