package emendo.correction.align;

/** Words of the draft and the words that stand for them in the revision; ends are exclusive. */
public record Region(int from, int to, int revisedFrom, int revisedTo) {
  public int length() {
    return to - from;
  }

  public int revisedLength() {
    return revisedTo - revisedFrom;
  }

  public boolean isEmpty() {
    return from == to && revisedFrom == revisedTo;
  }

  /** The empty region at its start. */
  public Region start() {
    return new Region(from, from, revisedFrom, revisedFrom);
  }

  public Region end() {
    return new Region(to, to, revisedTo, revisedTo);
  }

  /** By its place in the draft, and then by that in the revision. */
  public boolean startsBefore(Region other) {
    return from != other.from ? from < other.from : revisedFrom < other.revisedFrom;
  }

  /** From the start of this region to the end of a later one. */
  public Region through(Region last) {
    return new Region(from, last.to, revisedFrom, last.revisedTo);
  }

  /** What lies after this region and before a later one. */
  public Region until(Region next) {
    return new Region(to, next.from, revisedTo, next.revisedFrom);
  }

  /** Takes in unchanged words on either side. */
  public Region widen(int before, int after) {
    return new Region(from - before, to + after, revisedFrom - before, revisedTo + after);
  }

  /** This region, counted from the start of {@code outer}, as a region of the whole texts. */
  public Region within(Region outer) {
    return new Region(
        from + outer.from,
        to + outer.from,
        revisedFrom + outer.revisedFrom,
        revisedTo + outer.revisedFrom);
  }

  /** The reverse of {@link #within}. */
  public Region relativeTo(Region outer) {
    return within(new Region(-outer.from, 0, -outer.revisedFrom, 0));
  }

  public boolean contains(Region inner) {
    return from <= inner.from
        && inner.to <= to
        && revisedFrom <= inner.revisedFrom
        && inner.revisedTo <= revisedTo;
  }
}
