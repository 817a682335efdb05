package emendo.question.words;

import emendo.text.Dictionary;
import emendo.text.Span;
import emendo.text.Token;
import emendo.text.WordLists;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a word is by itself: its class and its base forms. */
public final class Words {
  private static final Set<String> FUNCTION_WORDS = WordLists.set("function_words");
  private static final Set<String> NEGATIONS = WordLists.set("denials");
  private static final List<String> NUMBERS = WordLists.list("zero_to_nineteen");

  private static final Pattern LABEL = Pattern.compile("[A-HJ-Zb-hj-z]|\\d{1,4}");

  private Words() {}

  public static Set<String> setOf(String words) {
    return Set.of(words.strip().split("\\s+"));
  }

  public static String lower(Token token) {
    return token.word().toLowerCase(Locale.ROOT);
  }

  public static boolean isWord(Token token) {
    return Character.isLetterOrDigit(token.word().codePointAt(0));
  }

  /** Whether the word carries meaning of its own. Negations are counted apart. */
  public static boolean isContent(Token token) {
    return isWord(token)
        && !isNegation(token)
        && (!FUNCTION_WORDS.contains(lower(token)) || (isLabel(token) && isNoun(token)));
  }

  public static List<Token> content(List<Token> tokens) {
    return tokens.stream().filter(Words::isContent).toList();
  }

  /** "After" and the like, which the order of clauses can stand in for. */
  public static boolean isSequencer(Token token) {
    return lower(token).matches("after|afterwards|before|later|once");
  }

  public static boolean isNegation(Token token) {
    return NEGATIONS.contains(lower(token));
  }

  /** Whether a word and its mark are a whole reply, to which grounds may follow: "Yes,", "B:". */
  public static boolean isVerdict(String word, String next) {
    return (word.matches("(?i)yes|no|agree|disagree|true|false") && next.matches("[.,!:-]|because"))
        || (word.matches("[A-HJ-Z]") && next.matches(":|because"));
  }

  /** How many tokens a verdict takes at the start of a sentence; mostly none. */
  public static int verdictLength(List<Token> sentence) {
    if (sentence.size() > 2 && isVerdict(sentence.get(0).word(), sentence.get(1).word())) {
      return isWord(sentence.get(1)) ? 1 : 2;
    }
    return 0;
  }

  /** Whether it is as short as an item of a list, "apple cakes", and so needs no verb. */
  public static boolean isBarePhrase(List<Token> sentence) {
    return sentence.size() <= 2;
  }

  public static boolean isNoun(Token token) {
    return token.tag().startsWith("NN");
  }

  public static boolean isVerb(Token token) {
    return token.tag().startsWith("VB") || token.tag().equals("MD");
  }

  public static boolean isFinite(Token token) {
    return hasTag(token, "VBZ", "VBP", "VBD", "MD");
  }

  public static boolean isAdjective(Token token) {
    return token.tag().startsWith("JJ");
  }

  /** A letter or figure that may name a thing: "bulb A", "terminal 4". */
  public static boolean isLabel(Token token) {
    return LABEL.matcher(token.word()).matches() || (token.word().equals("a") && isNoun(token));
  }

  public static boolean hasTag(Token token, String... tags) {
    return List.of(tags).contains(token.tag());
  }

  /** The released name of {@link #hasForm}. */
  public static boolean canBe(Token token, String tag) {
    return hasForm(token, tag);
  }

  /** Whether the dictionary allows exactly this tag. */
  static boolean hasForm(Token token, String tag) {
    return Dictionary.readings(token.word()).stream().anyMatch(r -> r.tag().equals(tag));
  }

  /** The word itself and every lemma that it may have, whatever its tag says. */
  public static Set<String> baseForms(Token token) {
    String word = lower(token);
    Set<String> forms = new HashSet<>(List.of(word, token.lemma()));
    Dictionary.readings(word).forEach(reading -> forms.add(reading.lemma()));
    if (NUMBERS.contains(word)) {
      forms.add(String.valueOf(NUMBERS.indexOf(word)));
    }
    return forms;
  }

  public static Span span(List<Token> tokens) {
    return tokens.get(0).span().union(tokens.get(tokens.size() - 1).span());
  }

  /** The words on one line, spaced as they were written. */
  public static String join(List<Token> tokens) {
    StringBuilder text = new StringBuilder();
    int end = -1;
    for (Token token : tokens) {
      boolean spaced = !text.isEmpty() && token.span().start() != end && !token.word().equals(",");
      text.append(spaced ? " " : "").append(token.word());
      end = token.span().end();
    }
    return text.toString();
  }
}
