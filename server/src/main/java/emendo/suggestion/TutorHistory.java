package emendo.suggestion;

import emendo.text.Internal;
import java.util.Set;

/** What a tutor has corrected in a class's essays, and which suggestions they have rejected. */
@Internal
public record TutorHistory(Precedents corrections, Set<SuggestionKey> rejected) {
  public static final TutorHistory NONE = new TutorHistory(Precedents.NONE, Set.of());
}
