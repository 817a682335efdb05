package emendo.correction.align;

import emendo.text.Word;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The sentences of a document, in a form that is quick to compare. A word is known by its first
 * letters, so most misspelt and inflected words still match, and a longer word weighs more. A very
 * long sentence counts as several, which bounds every comparison.
 */
final class ComparableSentences {
  private static final int LONGEST = 100;
  private static final int KEY_LETTERS = 4;
  private static final int WEIGHT_BITS = 3;
  private static final int WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;

  private final int[] keys;
  private final int[] sortedKeys;
  private final int[] starts;
  private final int[] weights;
  private final int[] hashes;
  private final long[] fingerprints;

  ComparableSentences(List<Word> words, BitSet sentenceStarts) {
    keys = new int[words.size()];
    Arrays.setAll(keys, index -> key(words.get(index).text()));
    starts =
        IntStream.iterate(
                0,
                start -> start >= 0,
                start ->
                    start == keys.length
                        ? -1
                        : Math.min(start + LONGEST, sentenceStarts.nextSetBit(start + 1)))
            .toArray();
    sortedKeys = keys.clone();
    weights = new int[count()];
    hashes = new int[count()];
    for (int sentence = 0; sentence < count(); sentence++) {
      Arrays.sort(sortedKeys, starts[sentence], starts[sentence + 1]);
      for (int i = starts[sentence]; i < starts[sentence + 1]; i++) {
        weights[sentence] += keys[i] & WEIGHT_MASK;
        hashes[sentence] = hashes[sentence] * 1_000_003 + words.get(i).text().hashCode();
      }
    }
    fingerprints = takeFingerprints();
  }

  int count() {
    return starts.length - 1;
  }

  /** The index of a sentence's first word; {@code count()} gives the end of the text. */
  int start(int sentence) {
    return starts[sentence];
  }

  int weight(int sentence) {
    return weights[sentence];
  }

  int totalWeight() {
    return Arrays.stream(weights).sum();
  }

  int hash(int sentence) {
    return hashes[sentence];
  }

  /**
   * Hashes of each whole sentence and of each three words in a row, sorted. The hash is the high
   * half of a number and its sentence the low half.
   */
  long[] fingerprints() {
    return fingerprints;
  }

  private long[] takeFingerprints() {
    long[] all = new long[keys.length];
    int taken = 0;
    for (int sentence = 0; sentence < count(); sentence++) {
      all[taken++] = (long) hashes[sentence] << 32 | sentence;
      for (int i = starts[sentence] + 2; i < starts[sentence + 1]; i++) {
        int print = (keys[i - 2] * 92_821 + keys[i - 1]) * 92_821 + keys[i];
        all[taken++] = (long) print << 32 | sentence;
      }
    }
    Arrays.sort(all, 0, taken);
    return Arrays.copyOf(all, taken);
  }

  /** The weight of the words that two sentences share, in any order. */
  int shared(int sentence, ComparableSentences other, int otherSentence) {
    int shared = 0;
    int i = starts[sentence];
    int j = other.starts[otherSentence];
    while (i < starts[sentence + 1] && j < other.starts[otherSentence + 1]) {
      int key = sortedKeys[i];
      int otherKey = other.sortedKeys[j];
      shared += key == otherKey ? key & WEIGHT_MASK : 0;
      i += key <= otherKey ? 1 : 0;
      j += key >= otherKey ? 1 : 0;
    }
    return shared;
  }

  /** The weight of the words that a region of sentences shares in the same order. */
  int sharedInOrder(Region sentences, ComparableSentences revised) {
    int from = starts[sentences.from()];
    int to = starts[sentences.to()];
    int revisedFrom = revised.starts[sentences.revisedFrom()];
    int revisedTo = revised.starts[sentences.revisedTo()];
    // Both ends are mostly alike, and need no table.
    int atEnds = 0;
    for (;
        from < to && revisedFrom < revisedTo && keys[from] == revised.keys[revisedFrom];
        from++, revisedFrom++) {
      atEnds += keys[from] & WEIGHT_MASK;
    }
    for (;
        from < to && revisedFrom < revisedTo && keys[to - 1] == revised.keys[revisedTo - 1];
        to--, revisedTo--) {
      atEnds += keys[to - 1] & WEIGHT_MASK;
    }
    return atEnds
        + heaviestSubsequence(
            Arrays.copyOfRange(keys, from, to),
            Arrays.copyOfRange(revised.keys, revisedFrom, revisedTo));
  }

  private static int heaviestSubsequence(int[] keys, int[] others) {
    int[] best = new int[others.length + 1];
    for (int key : keys) {
      int diagonal = 0;
      for (int j = 0; j < others.length; j++) {
        int above = best[j + 1];
        best[j + 1] = key == others[j] ? diagonal + (key & WEIGHT_MASK) : Math.max(above, best[j]);
        diagonal = above;
      }
    }
    return best[others.length];
  }

  private static int key(String word) {
    int letters = Math.min(word.length(), KEY_LETTERS);
    int hash = 0;
    for (int i = 0; i < letters; i++) {
      hash = hash * 127 + Character.toLowerCase(word.charAt(i));
    }
    boolean mark = !Character.isLetterOrDigit(word.codePointAt(0));
    return hash << WEIGHT_BITS | (mark ? 0 : letters);
  }
}
