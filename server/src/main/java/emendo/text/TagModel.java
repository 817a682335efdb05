package emendo.text;

import edu.stanford.nlp.process.Americanize;
import edu.stanford.nlp.process.WordShapeClassifier;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * CoreNLP's model of English tags (Toutanova et al. 2003), as {@link TaggerPacker} wrote it. Each
 * feature has the name of its extractor there, and multiplies the odds of some tags. A tag is known
 * by its number. Thread-safe.
 */
final class TagModel {
  static final String RESOURCE = "emendo/text/tags.table";
  static final String TAG_NAME = "tag ";
  static final String OPEN_TAGS = "open tags";
  static final String KNOWN_WORD = "word ";
  static final String CLUSTER = "cluster ";

  /** The word and the tag beyond the ends of a sentence. */
  static final String OUTSIDE = "NA";

  static final int TAGS = 50;

  private static final int LEAST_COMMON_COUNT = 5;
  private static final int LONGEST_AFFIX = 10;
  private static final int COMPANY_NAME_WORDS = 4;
  private static final Set<String> COMPANY_NAME_ENDS =
      Set.of(
          """
          Company COMPANY Co. Co Cos. CO. COS. Corporation CORPORATION Corp. Corp CORP. Incorporated
          INCORPORATED Inc. Inc INC. Association ASSOCIATION Assn ASSN Limited LIMITED Ltd. LTD. L.P."""
              .split("[ \n]"));

  private final PackedTable table = read();
  private final String[] names = new String[TAGS + 1];
  private final WordMemo<String, Entry> entries = new WordMemo<>(Entry::new);
  private final AtomicReferenceArray<float[]> transitions =
      new AtomicReferenceArray<>(names.length * names.length);

  /** All that depends on one word alone. The model looks closer at a word that is rare. */
  final class Entry {
    final int[] tags;
    private final String word;
    private final boolean rare;
    private final String shape;
    private final String cluster;
    private final float[] odds = evenOdds();
    private final int[] asBefore;
    private final int[] asAfter;

    private Entry(String written) {
      word = Americanize.americanize(written);
      int[] known = table.get(KNOWN_WORD + word);
      tags = known.length == 0 ? table.get(OPEN_TAGS) : Arrays.copyOfRange(known, 2, known.length);
      rare = known.length == 0 || known[0] < LEAST_COMMON_COUNT;
      shape = WordShapeClassifier.wordShape(word, WordShapeClassifier.WORDSHAPECHRIS2);
      int[] number = table.get(CLUSTER + word.toLowerCase(Locale.ROOT));
      cluster = number.length == 0 ? "null" : String.valueOf(number[0]);
      asBefore = factors("Extractor(-1,word)", word);
      asAfter = factors("Extractor(1,word)", word);
      weigh(odds, "Extractor(0,word)", word);
      if (rare) {
        weighSpelling();
        weighCharacters();
      }
    }

    private void weighSpelling() {
      String fine = WordShapeClassifier.wordShape(word, WordShapeClassifier.WORDSHAPECHRIS4);
      weigh(odds, "ExtractorWordShapeClassifier(0,chris2)", shape);
      weigh(odds, "ExtractorWordShapeClassifier(0,chris4)", fine);
      weigh(odds, "ExtractorDistsim(0,word)", cluster);
      for (int length = 1; length <= LONGEST_AFFIX; length++) {
        int rest = word.length() - length;
        String size = "(len" + length + ",w0)";
        weigh(odds, "ExtractorWordPref" + size, rest < 0 ? "######" : word.substring(0, length));
        weigh(odds, "ExtractorWordSuff" + size, rest < 0 ? "######" : word.substring(rest));
      }
    }

    private void weighCharacters() {
      boolean capital = hasCapital();
      boolean letter = word.chars().anyMatch(Character::isLetter);
      boolean digit = word.chars().anyMatch(Character::isDigit);
      boolean dash = word.contains("-");
      weighIf(odds, "ExtractorUCase()", capital);
      weighIf(odds, "ExtractorCNumber()", digit);
      weighIf(odds, "ExtractorDash()", dash);
      weighIf(odds, "ExtractorLetterDigitDash()", letter && digit && dash);
      weighIf(odds, "ExtractorUpperDigitDash()", capital && digit && dash);
      weighIf(odds, "ExtractorAllCapitalized()", word.chars().allMatch(Character::isUpperCase));
      weighIf(odds, "ExtractorNonAlphanumeric()", !letter && !digit);
    }

    private boolean hasCapital() {
      return word.chars().anyMatch(Character::isUpperCase);
    }
  }

  TagModel() {
    for (int tag = 0; tag < TAGS; tag++) {
      int[] letters = table.get(TAG_NAME + tag);
      names[tag] = new String(letters, 0, letters.length).intern();
    }
    names[TAGS] = OUTSIDE;
  }

  String name(int tag) {
    return names[tag];
  }

  Entry entry(String word) {
    return entries.get(word);
  }

  /** What the words say of the tag at an index of a sentence. */
  float[] odds(List<Entry> sentence, int index) {
    Entry own = sentence.get(index);
    Entry before = index > 0 ? sentence.get(index - 1) : entry(OUTSIDE);
    Entry after = index + 1 < sentence.size() ? sentence.get(index + 1) : entry(OUTSIDE);
    float[] odds = own.odds.clone();
    multiply(odds, before.asBefore);
    multiply(odds, after.asAfter);
    if (own.rare) {
      weigh(odds, "ExtractorWordShapeClassifier(-1,chris2)", before.shape);
      weigh(odds, "ExtractorWordShapeClassifier(1,chris2)", after.shape);
      weigh(odds, "ExtractorDistsim(-1,word)", before.cluster);
      weigh(odds, "ExtractorDistsim(1,word)", after.cluster);
      String clusters = String.join("|", before.cluster, own.cluster, after.cluster);
      weigh(odds, "ExtractorDistsimConjunction(-1,1)", clusters);
      weighCapitals(odds, sentence, index);
    }
    return odds;
  }

  /** What the two tags before it say of a tag. {@link #TAGS} stands for none. */
  float[] oddsAfter(int far, int near) {
    float[] odds = transitions.get(far * names.length + near);
    if (odds == null) {
      odds = evenOdds();
      weigh(odds, "ExtractorContinuousTagConj(-2 ... -1)", names[far] + "!" + names[near]);
      weigh(odds, "Extractor(-1,tag)", names[near]);
      transitions.set(far * names.length + near, odds);
    }
    return odds;
  }

  private void weighCapitals(float[] odds, List<Entry> sentence, int index) {
    Entry own = sentence.get(index);
    weighIf(odds, "ExtractorMidSentenceCap()", index == 0 && own.hasCapital());
    if (own.word.isEmpty() || !Character.isUpperCase(own.word.charAt(0))) {
      return;
    }
    List<Entry> name =
        sentence.subList(index, Math.min(sentence.size(), index + COMPANY_NAME_WORDS));
    weighIf(
        odds,
        "CompanyNameDetector()",
        name.stream().anyMatch(entry -> COMPANY_NAME_ENDS.contains(entry.word)));
    int[] lower = table.get(KNOWN_WORD + own.word.toLowerCase(Locale.ROOT));
    if (lower.length > 0) {
      String feature = index == 0 ? "ExtractorStartSentenceCap()" : "ExtractorMidSentenceCapC()";
      weigh(odds, feature, names[lower[1]]);
    }
  }

  private void weighIf(float[] odds, String feature, boolean holds) {
    if (holds) {
      weigh(odds, feature, "1");
    }
  }

  private void weigh(float[] odds, String feature, String value) {
    multiply(odds, factors(feature, value));
  }

  /** Each tag with the bits of its factor. */
  private int[] factors(String feature, String value) {
    return table.get(feature.concat(value));
  }

  private static void multiply(float[] odds, int[] factors) {
    for (int i = 0; i < factors.length; i += 2) {
      odds[factors[i]] *= Float.intBitsToFloat(factors[i + 1]);
    }
  }

  private static float[] evenOdds() {
    float[] odds = new float[TAGS];
    Arrays.fill(odds, 1);
    return odds;
  }

  private static PackedTable read() {
    try (InputStream in = TagModel.class.getResourceAsStream("/" + RESOURCE)) {
      return new PackedTable(Objects.requireNonNull(in, RESOURCE).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
