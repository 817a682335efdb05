package emendo.text;

import static org.assertj.core.api.Assertions.assertThat;

import edu.stanford.nlp.ling.TaggedWord;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import emendo.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TagModelTest {
  /** Each is a case of some feature of rare words. */
  private static final String[] ODD_WORDS =
      "Zorbl Corp. B-52 x-9 1,204 QRST ~~ Whitening colour monday scool Ünal NA".split(" ");

  @Test
  void tagsAsCoreNlpDoes() throws IOException {
    Path model = Repository.ROOT.resolve("server/target/corenlp/" + MaxentTagger.DEFAULT_JAR_PATH);
    MaxentTagger original = new MaxentTagger(model.toString(), new Properties(), false);
    String text = Files.readString(Repository.ROOT.resolve("docs/error-codes.md"));
    Random random = new Random(1);
    int all = 0;
    int different = 0;
    for (List<Word> sentence : SentenceSplitter.split(text, Tokenizer.words(text))) {
      List<String> words = new ArrayList<>(sentence.stream().limit(30).map(Word::text).toList());
      words.add(random.nextInt(words.size()), ODD_WORDS[random.nextInt(ODD_WORDS.length)]);
      List<TaggedWord> expected =
          original.tagSentence(words.stream().map(TaggedWord::new).toList());
      List<Token> tokens =
          Tagger.tag(words.stream().map(word -> new Word(Span.at(0), word)).toList());
      for (int i = 0; i < words.size(); i++) {
        all++;
        different += tokens.get(i).tag().equals(expected.get(i).tag()) ? 0 : 1;
      }
    }

    assertThat(all).isGreaterThan(3000);
    // The search leaves out unlikely tags, and once in thousands of words one of them is the best.
    assertThat(different).isLessThanOrEqualTo(all / 2000);
  }
}
