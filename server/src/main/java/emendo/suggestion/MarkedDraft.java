package emendo.suggestion;

import static java.util.stream.Collectors.toSet;

import emendo.text.Edit;
import emendo.text.Internal;
import java.util.List;
import java.util.Set;

/**
 * A text that someone corrected.
 *
 * @param title what a student knows it by
 * @param finished whether what is not corrected in it may be taken for right
 */
@Internal
public record MarkedDraft(String title, String draft, List<Edit> corrections, boolean finished) {
  public MarkedDraft unfinished() {
    return new MarkedDraft(title, draft, corrections, false);
  }

  /** Whether more than half of its sentences stand in another text. */
  public boolean isMostlyIn(String text) {
    Set<PlainSentence> others =
        PlacedSentence.allIn(text).stream().map(PlacedSentence::sentence).collect(toSet());
    List<PlacedSentence> own = PlacedSentence.allIn(draft);
    return 2 * own.stream().filter(each -> others.contains(each.sentence())).count() > own.size();
  }
}
