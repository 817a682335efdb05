package emendo.suggestion;

import emendo.text.Internal;
import java.util.Set;

/** What a tutor has corrected in a class's essays, and which suggestions they have rejected. */
@Internal
public record Experience(Precedents corrections, Set<SuggestionKey> rejected) {
  public static final Experience NONE = new Experience(Precedents.NONE, Set.of());
}
