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
    return new SentencePair(
        Tagger.tag(revision.draft().excerpt(passage.from(), passage.to())),
        Tagger.tag(revision.revised().excerpt(passage.revisedFrom(), passage.revisedTo())));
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
