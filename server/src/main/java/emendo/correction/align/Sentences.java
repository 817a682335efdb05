package emendo.correction.align;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The sentences of a document, in a form that is quick to compare. A word is known by its first
 * letters, so most misspelt and inflected words still match, and a longer word weighs more. A very
 * long sentence counts as several, which bounds every comparison.
 */
final class Sentences {
  private static final int LONGEST = 100;
  private static final int KEY_LETTERS = 4;
  private static final int WEIGHT_BITS = 3;
  private static final int WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;

  private final int[] keys;
  private final int[] sortedKeys;
  private final int[] starts;
  private final int[] weights;
  private final int[] hashes;

  Sentences(Document document) {
    keys = new int[document.size()];
    Arrays.setAll(keys, index -> key(document.word(index)));
    starts =
        IntStream.iterate(
                0,
                start -> start >= 0,
                start ->
                    start == keys.length
                        ? -1
                        : Math.min(start + LONGEST, document.sentenceEnd(start + 1)))
            .toArray();
    sortedKeys = keys.clone();
    weights = new int[count()];
    hashes = new int[count()];
    for (int sentence = 0; sentence < count(); sentence++) {
      Arrays.sort(sortedKeys, starts[sentence], starts[sentence + 1]);
      for (int i = starts[sentence]; i < starts[sentence + 1]; i++) {
        weights[sentence] += keys[i] & WEIGHT_MASK;
        hashes[sentence] = hashes[sentence] * 1_000_003 + document.word(i).hashCode();
      }
    }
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

  /** Hashes of the whole sentence and of each three words in a row. */
  int[] fingerprints(int sentence) {
    int start = starts[sentence];
    int[] prints = new int[Math.max(1, starts[sentence + 1] - start - 1)];
    prints[0] = hashes[sentence];
    for (int i = 1; i < prints.length; i++) {
      prints[i] = (keys[start + i - 1] * 92_821 + keys[start + i]) * 92_821 + keys[start + i + 1];
    }
    return prints;
  }

  /** The weight of the words that two sentences share, in any order. */
  int shared(int sentence, Sentences other, int otherSentence) {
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
  int sharedInOrder(Region sentences, Sentences revised) {
    int from = revised.starts[sentences.revisedFrom()];
    int[] best = new int[revised.starts[sentences.revisedTo()] - from + 1];
    for (int i = starts[sentences.from()]; i < starts[sentences.to()]; i++) {
      int diagonal = 0;
      for (int j = 1; j < best.length; j++) {
        int matched = keys[i] == revised.keys[from + j - 1] ? keys[i] & WEIGHT_MASK : 0;
        int above = best[j];
        best[j] = Math.max(diagonal + matched, Math.max(above, best[j - 1]));
        diagonal = above;
      }
    }
    return best[best.length - 1];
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
