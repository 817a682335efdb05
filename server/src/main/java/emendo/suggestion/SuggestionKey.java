package emendo.suggestion;

import static java.util.stream.Collectors.toSet;

import emendo.suggestion.PhraseInContext.Reach;
import emendo.text.Edit;
import emendo.text.Internal;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A suggestion in its context, which is the word on each side. That is how a rejected one is known
 * again.
 */
@Internal
public record SuggestionKey(String before, String original, String after, String replacement) {
  /** The key of each edit that changes words within one sentence of the text. */
  public static Map<Edit, SuggestionKey> of(String text, List<Edit> edits) {
    Map<Edit, SuggestionKey> keys = new HashMap<>();
    for (PlacedSentence placed : PlacedSentence.allIn(text)) {
      for (Edit edit : edits) {
        placed.changeOf(edit).ifPresent(change -> keys.put(edit, of(placed.sentence(), change)));
      }
    }
    return keys;
  }

  /** Those of the keys whose words still stand in the text, uncorrected. */
  public static List<SuggestionKey> standingIn(String text, Collection<SuggestionKey> keys) {
    Set<PhraseInContext> contexts = new HashSet<>();
    Set<Integer> lengths =
        keys.stream().map(key -> new PlainSentence(key.original).words().size()).collect(toSet());
    for (PlacedSentence placed : PlacedSentence.allIn(text)) {
      PlainSentence sentence = placed.sentence();
      for (int length : lengths) {
        for (int from = 0; from + length <= sentence.words().size(); from++) {
          contexts.add(PhraseInContext.of(sentence, from, from + length, Reach.BOTH));
        }
      }
    }
    return keys.stream()
        .filter(key -> contexts.contains(new PhraseInContext(key.before, key.original, key.after)))
        .toList();
  }

  static SuggestionKey of(PlainSentence sentence, WordChange change) {
    PhraseInContext context = PhraseInContext.of(sentence, change.from(), change.to(), Reach.BOTH);
    return new SuggestionKey(
        context.before(), context.words(), context.after(), change.replacement());
  }
}
