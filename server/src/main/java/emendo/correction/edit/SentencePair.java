package emendo.correction.edit;

import emendo.correction.Change;
import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import emendo.text.Tagger;
import emendo.text.Token;
import java.util.List;

/** The two sides of a changed passage, tagged: usually one sentence each. */
public record SentencePair(List<Token> draft, List<Token> revised) {
  public static SentencePair of(Revision revision, Region passage) {
    return FittingTags.of(
        new SentencePair(
            Tagger.tag(revision.draft().excerpt(passage.from(), passage.to())),
            Tagger.tag(revision.revised().excerpt(passage.revisedFrom(), passage.revisedTo()))));
  }

  public Region whole() {
    return new Region(0, draft.size(), 0, revised.size());
  }

  /** A region less the unchanged words at its start and end. */
  public Region withoutCommonEdges(Region region) {
    int shorter = Math.min(region.length(), region.revisedLength());
    int head = 0;
    while (head < shorter && isKept(region.from() + head, region.revisedFrom() + head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter && isKept(region.to() - 1 - tail, region.revisedTo() - 1 - tail)) {
      tail++;
    }
    return region.widen(-head, -tail);
  }

  private boolean isKept(int index, int revisedIndex) {
    return draft.get(index).word().equals(revised.get(revisedIndex).word());
  }

  public List<Token> removed(Region region) {
    return draft.subList(region.from(), region.to());
  }

  public List<Token> added(Region region) {
    return revised.subList(region.revisedFrom(), region.revisedTo());
  }

  public Change change(Region region) {
    return new Change(
        new Change.Side(draft, region.from(), region.to()),
        new Change.Side(revised, region.revisedFrom(), region.revisedTo()));
  }
}
