package emendo.review.closed;

import emendo.text.Dictionary;
import emendo.text.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The words that fill the gaps of a sentence.
 *
 * @param accepted each right filling, as the words of all the gaps in a row
 */
record GapKey(GapSentence sentence, List<List<String>> accepted) implements Key {
  private static final Pattern OPTIONAL = Pattern.compile("\\([^()]*+\\)");
  private static final Pattern EITHER = Pattern.compile("(?<!\\d)/|/(?!\\d)|\\hOR\\h");
  private static final Pattern BETWEEN_FILLINGS =
      Pattern.compile("(?<!\\S)(?:\\(?[a-h1-9]\\)|and\\b)");
  private static final Pattern CHOICE_OF_WORDS = Pattern.compile("(\\p{L}++)/(\\p{L}++)");

  /** Reads "(the) lighthouse", "got/became tired" and the sentence written out, too. */
  static GapKey of(GapSentence sentence, String key) {
    return new GapKey(
        sentence,
        wordings(key, sentence.gaps())
            .flatMap(each -> Stream.of(each, OPTIONAL.matcher(each).replaceAll(" ")))
            .map(GapKey::wordsOf)
            .filter(words -> !words.isEmpty())
            .map(words -> withoutCopy(sentence, words))
            .distinct()
            .toList());
  }

  /** A bar parts the gaps, or else two words, or else two phrases. */
  private static Stream<String> wordings(String key, int gaps) {
    List<String> sides = EITHER.splitAsStream(key).map(String::strip).toList();
    if (sides.size() < 2 || (gaps > 1 && sides.size() == gaps && !key.matches("(?s).*[,;].*"))) {
      return Stream.of(key);
    }
    boolean partsWords =
        CHOICE_OF_WORDS.matcher(key).find()
            && sides.stream().filter(side -> side.contains(" ")).count() == 1
            && !GapSentence.sharesLemma(sides.get(0), sides.get(1));
    return gaps > 1 || partsWords
        ? Stream.of("$1", "$2").map(CHOICE_OF_WORDS.matcher(key)::replaceAll)
        : sides.stream();
  }

  /** One word that the sentence has too is meant: "She had ___ enough", "had had". */
  private static List<String> withoutCopy(GapSentence sentence, List<String> words) {
    return sentence.fillings(words).stream()
        .filter(filling -> filling.size() + 2 <= words.size())
        .min(Comparator.comparingInt(List::size))
        .orElse(words);
  }

  /** The most words that one gap takes. */
  int wordsPerGap() {
    return accepted.stream().mapToInt(List::size).max().orElse(0) / sentence.gaps();
  }

  @Override
  public Kind kind() {
    return Kind.GAP;
  }

  @Override
  public RuleVerdict mark(String answer) {
    String listed = sentence.gaps() > 1 ? BETWEEN_FILLINGS.matcher(answer).replaceAll(" ") : answer;
    return Stream.of(answer, listed, OPTIONAL.matcher(answer).replaceAll(" "))
        .flatMap(each -> sentence.fillings(wordsOf(each)).stream())
        .flatMap(given -> accepted.stream().map(key -> compare(given, key)))
        .min(Comparator.naturalOrder())
        .orElse(RuleVerdict.NO_ANSWER);
  }

  private static List<String> wordsOf(String text) {
    return Contractions.expand(PlainWords.words(text));
  }

  private static RuleVerdict compare(List<String> given, List<String> key) {
    if (given.size() == key.size()) {
      RuleVerdict worst =
          IntStream.range(0, key.size())
              .mapToObj(i -> compare(given.get(i), key.get(i)))
              .max(Comparator.naturalOrder())
              .orElseThrow();
      if (worst != RuleVerdict.WRONG) {
        return worst;
      }
    }
    // "light house", "didnt": only a space or an apostrophe is amiss.
    return letters(given).equals(letters(key))
            && given.size() != key.size()
            && !isTwoWords(given, key)
        ? RuleVerdict.MISSPELT
        : RuleVerdict.WRONG;
  }

  /** "Its" for "it's" is another word, which may be the very thing that is tested. */
  private static boolean isTwoWords(List<String> given, List<String> key) {
    return Stream.concat(given.stream(), key.stream()).anyMatch(word -> word.startsWith("'"))
        && Dictionary.isWord(letters(key));
  }

  private static String letters(List<String> words) {
    return String.join(" ", words).replace(" not", "nt").replaceAll("[ ']", "");
  }

  private static RuleVerdict compare(String given, String key) {
    if (Contractions.standsFor(given, key) || isVariant(given, key) || isVariant(key, given)) {
      return RuleVerdict.RIGHT;
    }
    return PlainWords.misspells(given, key) ? RuleVerdict.MISSPELT : RuleVerdict.WRONG;
  }

  /** "Colour" and "color", "learnt" and "learned". */
  private static boolean isVariant(String british, String american) {
    boolean pastForms =
        british.endsWith("t")
            && american.endsWith("ed")
            && GapSentence.sharesLemma(british, american)
            && Dictionary.readings(british).stream()
                .anyMatch(reading -> reading.tag().equals("VBD"));
    return pastForms
        || (Spelling.distance(british, american) <= 2
            && american(british).equals(american(american))
            && Dictionary.isBritish(british)
            && Dictionary.isAmerican(american)
            && !(Dictionary.isAmerican(british) && Dictionary.isBritish(american)));
  }

  private static String american(String word) {
    return word.replace("our", "or")
        .replaceAll("([iy])s(?=[eia])", "$1z")
        .replaceAll("re(?=s?$)", "er")
        .replace("ll", "l")
        .replace("ence", "ense")
        .replaceAll("(?<=og)ue|(?<=am)me", "")
        .replace("grey", "gray");
  }
}
