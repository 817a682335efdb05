package emendo.suggestion;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import emendo.suggestion.PhraseInContext.Reach;
import emendo.text.Capitals;
import emendo.text.Internal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Corrections that were made before: for each context, how often it stood and was changed. */
@Internal
public final class Precedents {
  public static final Precedents NONE = new Precedents(List.of());

  private static final int MOST_WORDS = 4;

  private final Map<PhraseInContext, List<Precedent>> byContext;
  private final Set<String> corrected;

  /**
   * One correction in one context.
   *
   * @param stood how often the context stood in a draft, corrected or not
   * @param title that of the last text in which it was made
   */
  record Precedent(
      PhraseInContext context, String replacement, int made, int stood, String title) {}

  /** A precedent that fits a place in a sentence. */
  record Occurrence(WordChange change, Reach reach, Precedent precedent) {}

  private record Substitution(PhraseInContext context, String replacement) {}

  private interface PhraseVisitor {
    void visit(int from, int to, Reach reach, PhraseInContext context);
  }

  Precedents(List<Precedent> all) {
    byContext = all.stream().collect(groupingBy(Precedent::context));
    corrected = all.stream().map(precedent -> precedent.context.words()).collect(toSet());
  }

  public static Precedents learn(List<MarkedDraft> drafts) {
    Map<Substitution, Precedent> made = new LinkedHashMap<>();
    List<PlainSentence> sentences = new ArrayList<>();
    for (MarkedDraft draft : drafts) {
      for (PlacedSentence placed : PlacedSentence.allIn(draft.draft())) {
        if (draft.finished()) {
          sentences.add(placed.sentence());
        }
        draft.corrections().stream()
            .flatMap(edit -> placed.changeOf(edit).stream())
            .flatMap(change -> corrections(placed.sentence(), change))
            .forEach(correction -> made.compute(correction, (it, old) -> next(it, old, draft)));
      }
    }
    Precedents uncounted = new Precedents(List.copyOf(made.values()));
    Map<PhraseInContext, Integer> stood = new HashMap<>();
    for (PlainSentence sentence : sentences) {
      uncounted.visit(sentence, (from, to, reach, it) -> stood.merge(it, 1, Integer::sum));
    }
    return new Precedents(
        made.values().stream()
            .map(
                it ->
                    new Precedent(
                        it.context,
                        it.replacement,
                        it.made,
                        Math.max(it.made, stood.getOrDefault(it.context, 0)),
                        it.title))
            .toList());
  }

  /** Whether that very correction was made, between the same words. */
  public boolean includes(SuggestionKey offer) {
    PhraseInContext context = new PhraseInContext(offer.before(), offer.original(), offer.after());
    return byContext.getOrDefault(context, List.of()).stream()
        .anyMatch(precedent -> precedent.replacement.equalsIgnoreCase(offer.replacement()));
  }

  Stream<Precedent> all() {
    return byContext.values().stream().flatMap(List::stream);
  }

  List<Occurrence> matchesIn(PlainSentence sentence) {
    List<Occurrence> matches = new ArrayList<>();
    visit(
        sentence,
        (from, to, reach, context) -> {
          for (Precedent precedent : requireNonNull(byContext.get(context))) {
            boolean opens = from == 0 && WordFacts.isCapitalised(sentence.word(0));
            String words = precedent.replacement;
            WordChange change =
                new WordChange(from, to, opens ? Capitals.capitalised(words) : words);
            sentence
                .changeOf(sentence.editOf(change))
                .ifPresent(plain -> matches.add(new Occurrence(plain, reach, precedent)));
          }
        });
    return matches;
  }

  private void visit(PlainSentence sentence, PhraseVisitor visitor) {
    int size = sentence.words().size();
    for (int from = 0; from <= size; from++) {
      for (int to = from; to <= Math.min(size, from + MOST_WORDS); to++) {
        if (corrected.contains(PhraseInContext.wordsOf(sentence, from, to))) {
          for (Reach reach : Reach.values()) {
            PhraseInContext context = PhraseInContext.of(sentence, from, to, reach);
            if (byContext.containsKey(context)) {
              visitor.visit(from, to, reach, context);
            }
          }
        }
      }
    }
  }

  private static Precedent next(
      Substitution correction, @Nullable Precedent old, MarkedDraft draft) {
    int made = old == null ? 1 : old.made + 1;
    return new Precedent(correction.context, correction.replacement, made, made, draft.title());
  }

  /** None for a long change, or for the capital that any sentence's first word takes. */
  private static Stream<Substitution> corrections(PlainSentence sentence, WordChange change) {
    String original = PhraseInContext.wordsOf(sentence, change.from(), change.to());
    String replacement =
        change.from() == 0 ? WordFacts.uncapitalised(change.replacement()) : change.replacement();
    if (original.equals(replacement)
        || change.to() - change.from() > MOST_WORDS
        || new PlainSentence(replacement).words().size() > MOST_WORDS) {
      return Stream.empty();
    }
    // The form of a word depends on the form of the word before it.
    boolean inflects = WordFacts.shareLemma(original, replacement);
    return Stream.of(Reach.values())
        .filter(reach -> reach != Reach.NONE || !change.isInsertion())
        .filter(reach -> reach != Reach.LEFT_LEMMA || (!inflects && change.from() > 0))
        .map(reach -> PhraseInContext.of(sentence, change.from(), change.to(), reach))
        .map(context -> new Substitution(context, replacement));
  }
}
