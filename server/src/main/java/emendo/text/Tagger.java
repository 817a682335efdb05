package emendo.text;

import edu.stanford.nlp.ling.TaggedWord;
import edu.stanford.nlp.process.Morphology;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.Pattern;

/** Gives words their parts of speech and lemmas. Thread-safe; the model loads on first use. */
public final class Tagger {
  private static final int LONGEST_STRETCH = 120;
  private static final int LONGEST_WORD = 40;
  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Za-z']+");

  private static final WordMemo<Form, String> LEMMAS = new WordMemo<>(Form::lemma);

  private static final ThreadLocal<PrunedTagging> SEARCH =
      ThreadLocal.withInitial(() -> new PrunedTagging(Model.TAGGER));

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
      List<TaggedWord> tagged = search().tag(words.stream().map(Tagger::clipped).toList());
      for (int i = 0; i < words.size(); i++) {
        Word word = words.get(i);
        String tag = tagged.get(i).tag();
        tokens.add(new Token(word.span(), word.text(), tag, lemma(word.text(), tag)));
      }
    }
    return tokens;
  }

  private static PrunedTagging search() {
    if (SEARCH.get().isFull()) {
      SEARCH.remove();
    }
    return SEARCH.get();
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
    static final MaxentTagger TAGGER =
        new MaxentTagger(MaxentTagger.DEFAULT_JAR_PATH, new Properties(), false);
  }
}
