package emendo.workspace.markdown;

import emendo.workspace.markdown.Segment.Kind;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes the markup around changed words mean what it meant before. */
final class Repairs {
  private static final Pattern FIRST_ITEM = Pattern.compile("1[.)]\\s");
  private static final int LOOKAHEAD = 8;

  private final List<Piece> pieces;
  private final Set<Piece> disturbed;

  /** The pieces {@code from} to {@code to} are those that the fix wrote. */
  Repairs(List<Piece> pieces, int from, int to) {
    this.pieces = pieces;
    int start = from;
    while (start > 0 && !pieces.get(start - 1).isProse()) {
      start--;
    }
    int end = to;
    while (end < pieces.size() && !pieces.get(end).isProse()) {
      end++;
    }
    disturbed =
        Set.copyOf(pieces.subList(Math.max(0, start - 1), Math.min(pieces.size(), end + 1)));
  }

  void apply() {
    // Inner markup comes first in both passes, and so makes way for the outer.
    for (int i = pieces.size() - 1; i >= 0; i--) {
      if (i < pieces.size()
          && pieces.get(i).kind() == Kind.OPENER
          && disturbed.contains(pieces.get(i))) {
        moveInwards(i, 1);
      }
    }
    for (int i = 0; i < pieces.size(); i++) {
      if (pieces.get(i).kind() == Kind.CLOSER && disturbed.contains(pieces.get(i))) {
        int size = pieces.size();
        moveInwards(i, -1);
        i -= size - pieces.size();
      }
    }
    for (int i = pieces.size() - 1; i >= 0; i--) {
      if (disturbed.contains(pieces.get(i))) {
        keepAsText(i);
      }
    }
  }

  /** Emphasis holds only at the edge of a word, and markup around nothing goes. */
  private void moveInwards(int index, int step) {
    Piece mark = pieces.get(index);
    for (int at = index; at + step >= 0 && at + step < pieces.size(); at += step) {
      Kind next = pieces.get(at + step).kind();
      if (next == (step > 0 ? Kind.CLOSER : Kind.OPENER)) {
        pieces.subList(Math.min(at, at + step), Math.max(at, at + step) + 1).clear();
        return;
      }
      boolean holds =
          nearestProse(at, step).filter(Piece::isSpace).isEmpty()
              && (nearestProse(at, -step).filter(Piece::isWord).isEmpty()
                  || holdsWithinWord(at, step));
      if (holds || next == mark.kind() || mark.source().startsWith("`")) {
        return;
      }
      Collections.swap(pieces, at, at + step);
    }
  }

  /** A link holds anywhere. Emphasis next to other emphasis is read in too many ways. */
  private boolean holdsWithinWord(int at, int step) {
    Piece mark = pieces.get(at);
    Piece outer = pieces.get(at - step);
    return mark.opensLink()
        || mark.source().startsWith("]")
        || (!mark.source().startsWith("_") && outer.isWord() && pieces.get(at + step).isWord());
  }

  private Optional<Piece> nearestProse(int index, int step) {
    for (int at = index + step; at >= 0 && at < pieces.size(); at += step) {
      if (pieces.get(at).isProse()) {
        return Optional.of(pieces.get(at));
      }
    }
    return Optional.empty();
  }

  /** A line must not become empty or start a block, and a link must not become an image. */
  private void keepAsText(int index) {
    Piece piece = pieces.get(index);
    int next = index + 1;
    while (next < pieces.size()
        && pieces.get(next).kind() == Kind.TEXT
        && pieces.get(next).isSpace()) {
      next++;
    }
    String line =
        pieces.subList(next, Math.min(pieces.size(), next + LOOKAHEAD)).stream()
            .map(Piece::source)
            .collect(Collectors.joining());
    boolean startsBlock = Escapes.BLOCK_MARK.matcher(line).lookingAt();
    if (piece.kind() == Kind.LINE_BREAK) {
      boolean empty =
          next == pieces.size()
              || endsLine(pieces.get(next))
              || (index > 0 && pieces.get(index - 1).kind().startsBlock());
      if (empty || startsBlock || FIRST_ITEM.matcher(line).lookingAt()) {
        pieces.set(index, piece.written(empty ? "" : " "));
      }
    } else if (piece.kind().startsBlock()
        && startsBlock
        && pieces.get(next).kind() == Kind.TEXT
        && !piece.context().inTable()) {
      pieces.set(next, pieces.get(next).written("\\" + pieces.get(next).source()));
    } else if (piece.source().equals("!") && next == index + 1 && line.startsWith("[")) {
      pieces.set(index, piece.written("\\!"));
    }
  }

  private static boolean endsLine(Piece piece) {
    return piece.kind().startsBlock()
        || (piece.kind() == Kind.LINE_BREAK && piece.offset() != Piece.NEW);
  }
}
