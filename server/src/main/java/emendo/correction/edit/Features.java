package emendo.correction.edit;

import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Collects the named facts that a maximum-entropy model weighs: {@code words=to swim|swimming}. */
public final class Features {
  private static final int MOST_WORDS = 4;
  private static final int MOST_LETTERS = 24;

  private final List<String> names = new ArrayList<>();
  private final StringBuilder name = new StringBuilder();

  public void add(String template, Object... values) {
    name.setLength(0);
    name.append(template);
    for (int i = 0; i < values.length; i++) {
      name.append(i == 0 ? '=' : '|').append(values[i]);
    }
    names.add(name.toString());
  }

  public void addIf(boolean holds, String template, Object... values) {
    if (holds) {
      add(template, values);
    }
  }

  public List<String> names() {
    return names;
  }

  public static String word(Token token) {
    String word = token.word();
    return word.length() > MOST_LETTERS ? "(long)" : word.toLowerCase(Locale.ROOT);
  }

  public static String words(List<Token> tokens) {
    return sequence(tokens, Features::word);
  }

  public static String tags(List<Token> tokens) {
    return sequence(tokens, Token::tag);
  }

  public static String classes(List<Token> tokens) {
    return sequence(tokens, token -> WordClass.of(token).name());
  }

  /** Grammar words as they are and words of meaning by their tags: {@code to VB}. */
  public static String shapes(List<Token> tokens) {
    return sequence(tokens, token -> WordClass.of(token).isContent() ? token.tag() : word(token));
  }

  /** The token at an index, or no token beyond the ends of the sentence. */
  public static List<Token> at(List<Token> sentence, int index) {
    return index < 0 || index >= sentence.size() ? List.of() : List.of(sentence.get(index));
  }

  public static String sequence(List<Token> tokens, Function<Token, String> view) {
    if (tokens.size() > MOST_WORDS) {
      return "(many)";
    }
    if (tokens.size() == 1) {
      return view.apply(tokens.get(0));
    }
    StringBuilder sequence = new StringBuilder();
    for (Token token : tokens) {
      sequence.append(sequence.isEmpty() ? "" : " ").append(view.apply(token));
    }
    return sequence.toString();
  }
}
