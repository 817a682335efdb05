package emendo.suggestion;

import static java.util.stream.Collectors.toSet;

import emendo.text.Dictionary;
import emendo.text.Span;
import emendo.text.Spelling;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What is left alone in one text, whichever source would change it: names, numbers, addresses. */
final class Exemptions {
  private static final Pattern ORDINARY = Pattern.compile("[\\p{L} ,.;:!?'-]*");
  private static final Pattern ADDRESS = Pattern.compile("\\S*(?:[@/\\\\_#=<>]|www\\.)\\S*");
  private static final int SHORTEST_TELLING_WORD = 6;

  /** The names that a learner is expected to spell: months, days and languages. */
  private static final Set<String> COMMON_NAMES =
      Stream.of(
              Stream.of(Month.values()).map(Enum::name),
              Stream.of(DayOfWeek.values()).map(Enum::name),
              Stream.of(Locale.getISOLanguages())
                  .map(code -> Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH)))
          .flatMap(Function.identity())
          .map(WordFacts::lower)
          .collect(toSet());

  private final Variety variety;
  private final Set<String> names = new HashSet<>();

  Exemptions(List<PlainSentence> sentences, Variety variety) {
    this.variety = variety;
    for (PlainSentence sentence : sentences) {
      for (int i = 0; i < sentence.words().size(); i++) {
        if (WordFacts.isCapitalised(sentence.word(i)) && !opens(sentence, i) && !shouts(sentence)) {
          names.add(sentence.word(i));
        }
      }
    }
    names.removeIf(word -> word.equals("I") || word.startsWith("I'"));
  }

  /** Not where half of the words are unknown: that is another language, or no language. */
  static boolean isEnglish(PlainSentence sentence) {
    List<String> words = sentence.words().stream().filter(PlainSentence::isWord).toList();
    long unknown =
        words.stream()
            .filter(word -> !WordFacts.isCapitalised(word) && !WordFacts.isKnown(word))
            .count();
    return !words.isEmpty() && (unknown < 3 || 2 * unknown < words.size());
  }

  /** The tutor's own corrections know no exemption, but for addresses. */
  boolean allows(ProposedChange candidate) {
    PlainSentence sentence = candidate.sentence();
    WordChange change = candidate.change();
    Span place = sentence.span(change.from(), change.to());
    return ADDRESS.matcher(sentence.text()).results().noneMatch(at -> place.touches(spanOf(at)))
        && (candidate.confidence(Proposal.SourceKind.TUTOR) > 0.5
            || (allows(sentence, change)
                && !respellsRightWord(candidate)
                && !onlyContracts(candidate)));
  }

  /** Only the speller's objection to the other variety makes a known word a misspelling. */
  private boolean respellsRightWord(ProposedChange candidate) {
    String word = candidate.original();
    return WordFacts.areKnown(word)
        ? candidate.comesOnlyFrom(Proposal.SourceKind.SPELLER) && !variety.rejects(word)
        : Respelling.appliesTo(candidate)
            && Spelling.difference(word, candidate.change().replacement()) > 0.5
            && candidate.confidence(Proposal.SourceKind.RULES) == 0;
  }

  /** "I am" and "I'm" are both right. */
  private static boolean onlyContracts(ProposedChange candidate) {
    return candidate.comesOnlyFrom(Proposal.SourceKind.ENCODER)
        && (candidate.change().replacement().startsWith("'")
            || inFull(candidate.original()).equals(inFull(candidate.change().replacement())));
  }

  private static String inFull(String words) {
    return words
        .replace("cannot", "can't")
        .replace("n't", " not")
        .replace("'m", " am")
        .replace("'re", " are")
        .replace("'ve", " have")
        .replace("'ll", " will")
        .replace("'d", " would")
        .replace("'s", " is");
  }

  private boolean allows(PlainSentence sentence, WordChange change) {
    String original = sentence.original(change);
    String replacement = change.replacement();
    return ORDINARY.matcher(original + replacement).matches()
        && WordFacts.areKnown(replacement)
        && !isWithinChunk(sentence, change)
        && keepsVariety(original, replacement)
        && IntStream.range(change.from(), change.to())
            .noneMatch(at -> changesName(sentence, at, change));
  }

  private boolean keepsVariety(String original, String replacement) {
    if (variety != Variety.BOTH) {
      return new PlainSentence(replacement).words().stream().noneMatch(variety::rejects);
    }
    boolean respells =
        WordFacts.areKnown(original)
            && Spelling.distance(original, replacement) <= 2
            && (Variety.of(original) != Variety.BOTH || Variety.of(replacement) != Variety.BOTH);
    return !respells
        || (WordFacts.shareLemma(original, replacement)
            && Variety.of(original) == Variety.of(replacement));
  }

  private boolean changesName(PlainSentence sentence, int at, WordChange change) {
    String word = sentence.word(at);
    String replacement = change.replacement();
    if (!WordFacts.isCapitalised(word) || new PlainSentence(replacement).words().contains(word)) {
      return false;
    }
    if (WordFacts.isKnown(word)) {
      boolean always = Dictionary.isAlwaysCapitalised(word) && !word.equals("I");
      boolean amongNames =
          names.contains(sentence.word(at - 1)) || names.contains(sentence.word(at + 1));
      return always
          || (names.contains(word)
              && !opens(sentence, at)
              && (amongNames || !word.equalsIgnoreCase(replacement)));
    }
    if (COMMON_NAMES.contains(WordFacts.lower(replacement))) {
      return word.length() < SHORTEST_TELLING_WORD || Spelling.distance(word, replacement) > 1;
    }
    boolean telling =
        word.length() >= SHORTEST_TELLING_WORD
            ? Spelling.difference(word, replacement) < 0.2
            : isSlip(word, replacement);
    return names.contains(word) || Dictionary.isAlwaysCapitalised(replacement) || !telling;
  }

  /** Two letters in the wrong order, or a forgotten apostrophe, seldom make a name. */
  private static boolean isSlip(String word, String replacement) {
    return Spelling.distance(word, replacement) == 1
        && Arrays.equals(
            word.chars().sorted().toArray(),
            replacement.replace("'", "").chars().sorted().toArray());
  }

  /** Such as "3.5", "p.m." or "5th", which are several words only to a {@link PlainSentence}. */
  private static boolean isWithinChunk(PlainSentence sentence, WordChange change) {
    return Stream.of(change.from(), change.to())
        .anyMatch(
            at ->
                at > 0
                    && at < sentence.words().size()
                    && sentence
                        .span(at - 1, at + 1)
                        .of(sentence.text())
                        .matches("[.,:]\\d+|\\p{L}\\.|\\.\\p{L}"));
  }

  private static boolean opens(PlainSentence sentence, int at) {
    return at == 0 || sentence.word(at - 1).matches("[\"'(:.!?]");
  }

  private static boolean shouts(PlainSentence sentence) {
    return sentence.words().size() > 3 && sentence.text().chars().noneMatch(Character::isLowerCase);
  }

  private static Span spanOf(MatchResult match) {
    return new Span(match.start(), match.end());
  }
}
