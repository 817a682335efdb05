package emendo.text;

import edu.stanford.nlp.process.Morphology;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Gives words their parts of speech and lemmas. Thread-safe; the model loads on first use. */
public final class Tagger {
  private static final int LONGEST_STRETCH = 120;
  private static final int LONGEST_WORD = 40;
  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Za-z']+");

  private static final WordMemo<Form, String> LEMMAS = new WordMemo<>(Form::lemma);

  private record Form(String word, String tag) {
    String lemma() {
      boolean plain = PLAIN_WORD.matcher(word).matches();
      return (plain ? Morphology.lemmaStatic(word, tag) : word).toLowerCase(Locale.ROOT);
    }
  }

  private Tagger() {}

  /** The sentences of a text, tagged. */
  public static List<List<Token>> sentences(String text) {
    return SentenceSplitter.split(text, Tokenizer.words(text)).stream().map(Tagger::tag).toList();
  }

  /** Tags a text as one sentence. */
  public static List<Token> tag(String sentence) {
    return tag(Tokenizer.words(sentence));
  }

  public static List<Token> tag(List<Word> sentence) {
    List<Token> tokens = new ArrayList<>(sentence.size());
    for (int from = 0; from < sentence.size(); from += LONGEST_STRETCH) {
      List<Word> words = sentence.subList(from, Math.min(sentence.size(), from + LONGEST_STRETCH));
      List<String> tags =
          PrunedTagging.tag(Model.TAGS, words.stream().map(Tagger::clipped).toList());
      for (int i = 0; i < words.size(); i++) {
        Word word = words.get(i);
        String tag = tags.get(i);
        tokens.add(new Token(word.span(), word.text(), tag, lemma(word.text(), tag)));
      }
    }
    return tokens;
  }

  private static String clipped(Word word) {
    return word.text().substring(0, Math.min(word.text().length(), LONGEST_WORD));
  }

  static String lemma(String word, String tag) {
    return word.length() > LONGEST_WORD
        ? word.toLowerCase(Locale.ROOT)
        : LEMMAS.get(new Form(word, tag));
  }

  private static final class Model {
    static final TagModel TAGS = new TagModel();
  }
}
