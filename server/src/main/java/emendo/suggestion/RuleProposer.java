package emendo.suggestion;

import static java.util.Objects.requireNonNull;

import emendo.suggestion.Proposal.SourceKind;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.languagetool.AnalyzedSentence;
import org.languagetool.JLanguageTool;
import org.languagetool.Languages;
import org.languagetool.Tag;
import org.languagetool.markup.AnnotatedTextBuilder;
import org.languagetool.rules.ITSIssueType;
import org.languagetool.rules.Rule;
import org.languagetool.rules.RuleMatch;
import org.languagetool.rules.TextLevelRule;
import org.languagetool.rules.patterns.RuleSet;
import org.languagetool.rules.spelling.SpellingCheckRule;

/**
 * LanguageTool's rules for grammar and spelling. They are run one by one, because its own way of
 * checking a text needs the parts that talk to servers.
 */
final class RuleProposer {
  private static final Set<String> CATEGORIES =
      Set.of(
          "GRAMMAR",
          "TYPOS",
          "CONFUSED_WORDS",
          "COLLOCATIONS",
          "NONSTANDARD_PHRASES",
          "MISC",
          "COMPOUNDING",
          "CASING");
  private static final Set<ITSIssueType> MATTERS_OF_TASTE =
      Set.of(ITSIssueType.Style, ITSIssueType.LocaleViolation, ITSIssueType.Register);
  private static final double OF_ONLY_CHOICE = 0.7;
  private static final double OF_FIRST_CHOICE = 0.55;
  private static final int MOST_CHOICES = 8;

  private final JLanguageTool tool = new JLanguageTool(Languages.getLanguageForShortCode("en-GB"));
  private final RuleSet rules =
      RuleSet.textLemmaHinted(
          tool.getAllActiveRules().stream().filter(RuleProposer::findsMistakes).toList());

  /** Misspelt words are mended in the {@code preferred} variety. */
  Proposer in(Variety allowed, Variety preferred) {
    Variety other = preferred == Variety.AMERICAN ? Variety.BRITISH : Variety.AMERICAN;
    Rule speller = spellerOf(preferred);
    SpellingCheckRule second = allowed == Variety.BOTH ? spellerOf(other) : null;
    return (sentences, cancellation) ->
        sentences.stream().map(it -> propose(it, speller, second, cancellation)).toList();
  }

  private static SpellingCheckRule spellerOf(Variety variety) {
    return requireNonNull(
        Languages.getLanguageForShortCode(variety == Variety.AMERICAN ? "en-US" : "en-GB")
            .getDefaultSpellingRule());
  }

  private static boolean findsMistakes(Rule rule) {
    return CATEGORIES.contains(rule.getCategory().getId().toString())
        && !MATTERS_OF_TASTE.contains(rule.getLocQualityIssueType())
        && !rule.hasTag(Tag.picky)
        && !rule.isDefaultTempOff()
        && !rule.isGoalSpecific()
        && !rule.isDictionaryBasedSpellingRule();
  }

  private synchronized List<Proposal> propose(
      PlainSentence sentence,
      Rule speller,
      @Nullable SpellingCheckRule second,
      Cancellation cancellation) {
    cancellation.check();
    List<Proposal> proposals = new ArrayList<>();
    try {
      AnalyzedSentence analysed = tool.getAnalyzedSentence(sentence.text());
      for (Rule rule : rules.rulesForSentence(analysed)) {
        RuleMatch[] matches =
            rule instanceof TextLevelRule wide
                ? wide.match(
                    List.of(analysed), new AnnotatedTextBuilder().addText(sentence.text()).build())
                : rule.match(analysed);
        Stream.of(matches).forEach(match -> add(proposals, sentence, match, SourceKind.RULES));
      }
      for (RuleMatch match : speller.match(analysed)) {
        if (second == null || second.isMisspelled(spanOf(match, sentence).of(sentence.text()))) {
          add(proposals, sentence, match, SourceKind.SPELLER);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return proposals;
  }

  private static Span spanOf(RuleMatch match, PlainSentence sentence) {
    return new Span(match.getFromPos(), Math.min(match.getToPos(), sentence.text().length()));
  }

  /** LanguageTool lists its likeliest replacement first. */
  private static void add(
      List<Proposal> to, PlainSentence sentence, RuleMatch match, SourceKind source) {
    Span span = spanOf(match, sentence);
    // "tae" is more likely "tea" than an acronym, though "dvd" is one.
    boolean pronounceable = span.of(sentence.text()).matches("(?=.*[aeiou])\\p{Ll}+");
    List<String> choices =
        match.getSuggestedReplacements().stream()
            .sorted(
                Comparator.comparing(choice -> pronounceable && choice.matches("\\p{Lu}{2,}s?")))
            .toList();
    for (int i = 0; i < Math.min(MOST_CHOICES, choices.size()); i++) {
      double confidence = choices.size() == 1 ? OF_ONLY_CHOICE : OF_FIRST_CHOICE / (1 + i);
      sentence
          .changeOf(new Edit(span, choices.get(i).replace('’', '\'')))
          .ifPresent(change -> to.add(new Proposal(change, source, confidence)));
    }
  }
}
