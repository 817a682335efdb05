package emendo.suggestion;

import static java.util.stream.Collectors.toSet;

import emendo.suggestion.PhraseInContext.Reach;
import emendo.text.Edit;
import emendo.text.Internal;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A suggestion in its context, which is the word on each side. That is how a rejected one is known
 * again.
 */
@Internal
public record SuggestionKey(String before, String original, String after, String replacement) {
  /** Those of the edits that change words within one sentence of the text. */
  public static List<SuggestionKey> allIn(String text, List<Edit> edits) {
    return PlacedSentence.allIn(text).stream()
        .flatMap(
            placed ->
                edits.stream()
                    .flatMap(edit -> placed.changeOf(edit).stream())
                    .map(change -> of(placed.sentence(), change)))
        .toList();
  }

  /** Those of the offers whose words still stand in the text, uncorrected. */
  public static List<SuggestionKey> standingIn(String text, Collection<SuggestionKey> offers) {
    Set<PhraseInContext> contexts = new HashSet<>();
    Set<Integer> lengths =
        offers.stream()
            .map(offer -> new PlainSentence(offer.original).words().size())
            .collect(toSet());
    for (PlacedSentence placed : PlacedSentence.allIn(text)) {
      PlainSentence sentence = placed.sentence();
      for (int length : lengths) {
        for (int from = 0; from + length <= sentence.words().size(); from++) {
          contexts.add(PhraseInContext.of(sentence, from, from + length, Reach.BOTH));
        }
      }
    }
    return offers.stream()
        .filter(
            offer ->
                contexts.contains(new PhraseInContext(offer.before, offer.original, offer.after)))
        .toList();
  }

  static SuggestionKey of(PlainSentence sentence, WordChange change) {
    PhraseInContext context = PhraseInContext.of(sentence, change.from(), change.to(), Reach.BOTH);
    return new SuggestionKey(
        context.before(), context.words(), context.after(), change.replacement());
  }
}
