package emendo.review;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** A text cut into its words and the spaces between them, so that every character is in a piece. */
final class Pieces {
  static final String SPACE = " ";
  private static final long MOST_COMPARISONS = 300_000_000;

  private final List<String> texts = new ArrayList<>();
  private final int[] offsets;

  Pieces(String text) {
    List<Word> words = Tokenizer.words(text);
    int[] starts = new int[2 * words.size() + 2];
    int end = 0;
    for (Word word : words) {
      if (word.span().start() > end) {
        starts[texts.size()] = end;
        texts.add(SPACE);
      }
      starts[texts.size()] = word.span().start();
      texts.add(word.text());
      end = word.span().end();
    }
    if (end < text.length()) {
      starts[texts.size()] = end;
      texts.add(SPACE);
    }
    starts[texts.size()] = text.length();
    offsets = Arrays.copyOf(starts, texts.size() + 1);
  }

  List<String> texts() {
    return texts;
  }

  Span span(int from, int to) {
    return new Span(offsets[from], offsets[to]);
  }

  /** The pieces that a span reaches into, as a span of their indices. */
  Span around(Span span) {
    int from = Arrays.binarySearch(offsets, span.start());
    int to = Arrays.binarySearch(offsets, span.end());
    return new Span(from >= 0 ? from : -from - 2, to >= 0 ? to : -to - 1);
  }

  /** For each piece, where it stands in a later version of the text, or -1. */
  static int[] counterparts(List<String> texts, List<String> later, Cancellation cancellation) {
    // Words alone are compared: spaces would pair up all over two texts that share nothing else.
    List<Integer> own = wordIndices(texts);
    List<Integer> other = wordIndices(later);
    int[] counterpart = new int[texts.size()];
    Arrays.fill(counterpart, -1);
    long[] comparisons = {0};
    BiPredicate<Integer, Integer> same =
        (mine, theirs) -> {
          cancellation.check();
          if (++comparisons[0] > MOST_COMPARISONS) {
            throw new BadInputException(
                "The draft has little in common with the one that was marked. Is it the right file?");
          }
          return texts.get(mine).equals(later.get(theirs));
        };
    for (AbstractDelta<Integer> delta :
        DiffUtils.diff(own, other, new MyersDiffWithLinearSpace<>(same), null, true).getDeltas()) {
      for (int i = 0; delta.getType() == DeltaType.EQUAL && i < delta.getSource().size(); i++) {
        int mine = delta.getSource().getLines().get(i);
        int theirs = delta.getTarget().getLines().get(i);
        counterpart[mine] = theirs;
        if (isSpace(texts, mine + 1) && isSpace(later, theirs + 1)) {
          counterpart[mine + 1] = theirs + 1;
        }
      }
    }
    return counterpart;
  }

  private static List<Integer> wordIndices(List<String> texts) {
    return IntStream.range(0, texts.size())
        .filter(index -> !isSpace(texts, index))
        .boxed()
        .toList();
  }

  private static boolean isSpace(List<String> texts, int index) {
    return index >= 0 && index < texts.size() && texts.get(index).equals(SPACE);
  }

  boolean isSpace(int index) {
    return isSpace(texts, index);
  }

  static boolean isWord(String piece) {
    return Character.isLetterOrDigit(piece.codePointAt(0));
  }

  /** Whether one span of indices follows another with no more than a space between them. */
  boolean isNextTo(Span first, Span second) {
    return first.end() == second.start()
        || (first.end() + 1 == second.start() && isSpace(first.end()));
  }

  /** A span of indices without the spaces at its ends. */
  Span trim(Span indices) {
    int from = indices.start();
    int to = indices.end();
    from += from < to && isSpace(from) ? 1 : 0;
    to -= from < to && isSpace(to - 1) ? 1 : 0;
    return new Span(from, to);
  }
}
