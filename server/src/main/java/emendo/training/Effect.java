package emendo.training;

import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import java.util.ArrayList;
import java.util.List;

/** What a correction does to the draft's words. Two that are equal count as the same correction. */
record Effect(int at, List<String> removed, List<String> added) {
  /** How far an edit is followed along a repetition, as in "very very very". */
  private static final int LOOKAHEAD = 12;

  /** With all the words that the region takes in, changed or not. */
  static Effect asMarked(Revision revision, Region region) {
    return new Effect(
        region.from(),
        revision.draft().words(region.from(), region.to()),
        revision.revised().words(region.revisedFrom(), region.revisedTo()));
  }

  /** The same for all regions that, applied alone, leave the same words. */
  static Effect of(Revision revision, Region region) {
    int end = Math.min(revision.draft().size(), region.to() + LOOKAHEAD);
    List<String> old = revision.draft().words(region.from(), end);
    List<String> fresh = new ArrayList<>(asMarked(revision, region).added);
    fresh.addAll(old.subList(region.length(), old.size()));
    int shorter = Math.min(old.size(), fresh.size());
    int head = 0;
    while (head < shorter && old.get(head).equals(fresh.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && old.get(old.size() - 1 - tail).equals(fresh.get(fresh.size() - 1 - tail))) {
      tail++;
    }
    return new Effect(
        region.from() + head,
        List.copyOf(old.subList(head, old.size() - tail)),
        List.copyOf(fresh.subList(head, fresh.size() - tail)));
  }

  boolean changesWords() {
    return !removed.equals(added);
  }
}
