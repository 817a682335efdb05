package emendo.correction;

import emendo.correction.align.Document;
import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import emendo.text.Edit;
import emendo.text.Span;
import emendo.text.Tokenizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Turns regions of words into edits of the text. Each edit brings or takes the spaces it needs, so
 * that it reads well alone and together with its neighbours.
 */
final class Splicer {
  private final Document draft;
  private final Document revised;
  private int floor;
  private boolean spacedAtFloor;

  private Splicer(Revision revision) {
    draft = revision.draft();
    revised = revision.revised();
  }

  /** One edit for each region; the regions are in order and do not overlap. */
  static List<Edit> edits(Revision revision, List<Region> regions) {
    Splicer splicer = new Splicer(revision);
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < regions.size(); i++) {
      Region region = regions.get(i);
      edits.add(splicer.next(region, touches(regions, i + 1)));
    }
    return edits;
  }

  /**
   * For each region, whether it must go with the one before because one of them, applied without
   * the other, would run two words together.
   */
  static BitSet inseparable(Revision revision, List<Region> regions) {
    String text = revision.draft().text();
    List<Edit> edits = edits(revision, regions);
    BitSet inseparable = new BitSet();
    for (int i = 0; i < edits.size(); i++) {
      Span span = edits.get(i).span();
      String before = text.substring(Math.max(0, span.start() - 1), span.start());
      String after = text.substring(span.end(), Math.min(text.length(), span.end() + 1));
      String replacement = edits.get(i).replacement();
      if (glues(before, replacement + after) && touches(regions, i)) {
        inseparable.set(i);
      } else if (glues(before + replacement, after) && touches(regions, i + 1)) {
        inseparable.set(i + 1);
      }
    }
    return inseparable;
  }

  private static boolean touches(List<Region> regions, int index) {
    return index > 0
        && index < regions.size()
        && regions.get(index - 1).to() == regions.get(index).from();
  }

  private static boolean glues(String left, String right) {
    return !left.isEmpty()
        && !right.isEmpty()
        && Character.isLetterOrDigit(left.charAt(left.length() - 1))
        && Character.isLetterOrDigit(right.charAt(0));
  }

  private Edit next(Region region, boolean followed) {
    Span wholeGap = draft.gap(region.from());
    Span gap = new Span(Math.max(floor, wholeGap.start()), wholeGap.end());
    boolean spaced = !gap.isEmpty() || (floor == gap.start() && (spacedAtFloor || floor == 0));
    Edit edit;
    if (region.length() == 0) {
      edit = insertion(region, gap, spaced);
    } else if (region.revisedLength() == 0) {
      edit = deletion(region, gap, spaced, followed);
    } else {
      edit = replacement(region, gap, spaced, followed);
    }
    String text = edit.replacement();
    spacedAtFloor =
        text.isEmpty()
            ? edit.span().start() == gap.end() ? spaced : floor == gap.start() && spacedAtFloor
            : Tokenizer.isSpace(text.charAt(text.length() - 1));
    floor = edit.span().end();
    return edit;
  }

  private Edit replacement(Region region, Span gap, boolean spaced, boolean followed) {
    String text = words(region);
    int start = revised.isSpaced(region.revisedFrom()) ? gap.end() : gap.start();
    Span after = draft.gap(region.to());
    boolean endsInMark = !Character.isLetterOrDigit(text.charAt(text.length() - 1));
    boolean closesUp = !revised.isSpaced(region.revisedTo()) && (!followed || endsInMark);
    // Applied alone, the edit that takes a mark from between two words must put a space there.
    boolean nextBringsSpace = followed && isMark(region.to());
    return new Edit(
        new Span(start, closesUp ? after.end() : after.start()),
        (spaced ? "" : space(region.revisedFrom()))
            + text
            + (draft.isSpaced(region.to()) || nextBringsSpace ? "" : space(region.revisedTo())));
  }

  private Edit insertion(Region region, Span gap, boolean spaced) {
    String before = space(region.revisedFrom());
    String after = space(region.revisedTo());
    boolean endsLine =
        region.from() == draft.size()
            || revised.breaksParagraph(region.revisedTo())
            || (revised.breaksParagraph(region.revisedFrom())
                && !draft.breaksParagraph(region.from()));
    boolean startsLine =
        region.revisedFrom() == 0
            || (revised.breaksParagraph(region.revisedFrom())
                && draft.breaksParagraph(region.from()));
    if (spaced && (startsLine || (!before.isEmpty() && (!endsLine || gap.isEmpty())))) {
      return new Edit(Span.at(gap.end()), words(region) + after);
    }
    boolean closesUp = !revised.isSpaced(region.revisedTo());
    return new Edit(
        closesUp ? gap : Span.at(gap.start()),
        before + words(region) + (gap.isEmpty() ? after : ""));
  }

  private Edit deletion(Region region, Span gap, boolean spaced, boolean followed) {
    Span after = draft.gap(region.to());
    if (!revised.isSpaced(region.revisedFrom())) {
      boolean keepsSpace = followed && !isMark(region.from() - 1);
      return new Edit(new Span(gap.start(), keepsSpace ? after.start() : after.end()), "");
    }
    Span words = gap.gapTo(after);
    if (!spaced || !draft.isSpaced(region.to())) {
      return new Edit(words, spaced || draft.isSpaced(region.to()) ? "" : " ");
    }
    boolean endsLine = region.to() == draft.size() || draft.breaksParagraph(region.to());
    return new Edit(endsLine && !gap.isEmpty() ? words.union(gap) : words.union(after), "");
  }

  private boolean isMark(int index) {
    return index >= 0
        && index < draft.size()
        && !Character.isLetterOrDigit(draft.word(index).codePointAt(0));
  }

  /** The revised words as they were written, on one line unless a paragraph ends among them. */
  private String words(Region region) {
    StringBuilder text = new StringBuilder();
    for (int i = region.revisedFrom(); i < region.revisedTo(); i++) {
      text.append(i > region.revisedFrom() ? space(i) : "");
      text.append(revised.span(i, i + 1).of(revised.text()));
    }
    return text.toString();
  }

  private String space(int gap) {
    if (revised.breaksParagraph(gap)) {
      return revised.gap(gap).of(revised.text());
    }
    return revised.isSpaced(gap) && gap < revised.size() ? " " : "";
  }
}
