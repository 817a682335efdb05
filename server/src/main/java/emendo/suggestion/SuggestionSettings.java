package emendo.suggestion;

import emendo.text.Internal;
import org.jspecify.annotations.Nullable;

/**
 * What may be chosen about suggestions.
 *
 * @param students whether a student may ask for them
 * @param encoder whether the encoder is used, and fetched if it is missing
 */
@Internal
public record SuggestionSettings(
    Variety spelling, boolean students, boolean encoder, @Nullable ChatServer chat) {
  public static final SuggestionSettings DEFAULT =
      new SuggestionSettings(Variety.BOTH, true, true, null);

  public SuggestionSettings withoutEncoder() {
    return new SuggestionSettings(spelling, students, false, chat);
  }

  public SuggestionSettings withoutChat() {
    return new SuggestionSettings(spelling, students, encoder, null);
  }
}
