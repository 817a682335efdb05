package emendo.review;

import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the words of one text where they stand, unchanged, in another version of it. */
public final class Counterparts {
  private final Pieces from;
  private final Pieces to;
  private final int[] counterpart;

  public Counterparts(String from, String to, Cancellation cancellation) {
    this.from = new Pieces(from);
    this.to = new Pieces(to);
    counterpart = Pieces.counterparts(this.from.texts(), this.to.texts(), cancellation);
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
