package emendo.suggestion;

import emendo.text.Edit;
import emendo.text.Internal;

/**
 * One suggested edit of a text.
 *
 * @param correctedIn the title of a text in which the tutor made the same correction, or empty
 */
@Internal
public record Suggestion(Edit edit, SuggestionKey offer, String correctedIn) {}
