package emendo.correction.align;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import emendo.correction.Correction.Kind;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Cuts a passage that is too long for edit distance at places where both texts agree. */
final class LongPassages {
  private static final int LONGEST = 160;
  private static final int WIDEST_WINDOW = 1280;
  private static final int CONTEXT = 2;

  private LongPassages() {}

  static List<Passage> cut(Revision revision, Region region, Cancellation cancellation) {
    List<Passage> pieces = new ArrayList<>();
    Region rest = region;
    while (!fits(rest, LONGEST)) {
      cancellation.check();
      Optional<Region> found = Optional.empty();
      for (int window = LONGEST / 2; found.isEmpty() && window <= WIDEST_WINDOW; window *= 2) {
        found = firstPiece(revision, rest, window);
      }
      Region piece = found.orElse(rest);
      pieces.add(new Passage(fits(piece, 2 * LONGEST) ? Kind.ERROR : wholeKind(piece), piece));
      rest = new Region(piece.to(), rest.to(), piece.revisedTo(), rest.revisedTo());
    }
    pieces.add(new Passage(Kind.ERROR, rest));
    return pieces;
  }

  private static Kind wholeKind(Region piece) {
    if (piece.length() == 0 || piece.revisedLength() == 0) {
      return piece.length() == 0 ? Kind.ADDED : Kind.REMOVED;
    }
    return Kind.REWRITTEN;
  }

  private static boolean fits(Region region, int words) {
    return Math.max(region.length(), region.revisedLength()) <= words;
  }

  /** Ends inside the first run of unchanged words that is long enough to be no accident. */
  private static Optional<Region> firstPiece(Revision revision, Region rest, int window) {
    int from = rest.from();
    int revisedFrom = rest.revisedFrom();
    List<String> draft = revision.draft().words(from, Math.min(rest.to(), from + window));
    List<String> revised =
        revision.revised().words(revisedFrom, Math.min(rest.revisedTo(), revisedFrom + window));
    for (AbstractDelta<String> run : DiffUtils.diff(draft, revised, true).getDeltas()) {
      if (run.getType() == DeltaType.EQUAL && run.getSource().size() > 2 * CONTEXT) {
        int taken = run.getSource().size() / 2;
        int to = run.getSource().getPosition() + taken;
        int revisedTo = run.getTarget().getPosition() + taken;
        if (to + revisedTo >= window / 4) {
          return Optional.of(new Region(0, to, 0, revisedTo).within(rest));
        }
      }
    }
    return Optional.empty();
  }
}
