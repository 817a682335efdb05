package emendo.correction.edit;

import emendo.correction.align.Region;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Finds the words that were inserted, deleted, replaced, joined or split, by an edit distance in
 * which related words are cheap to exchange.
 */
public final class BasicEdits {
  private static final double INSERTION = 1;
  private static final double RECASING = 0.1;
  private static final double REJOINING = 0.3;

  /** Word counts, in the draft and the revision, of "some times -> sometimes" and its like. */
  private static final int[][] REJOININGS = {{2, 1}, {1, 2}, {3, 1}, {1, 3}};

  private final List<Token> draft;
  private final List<Token> revised;
  private final double[][] costs;
  private final byte[][] removed;
  private final byte[][] added;

  private BasicEdits(List<Token> draft, List<Token> revised) {
    this.draft = draft;
    this.revised = revised;
    costs = new double[draft.size() + 1][revised.size() + 1];
    removed = new byte[draft.size() + 1][revised.size() + 1];
    added = new byte[draft.size() + 1][revised.size() + 1];
  }

  public static List<Region> of(SentencePair pair) {
    return within(pair, new Region(0, pair.draft().size(), 0, pair.revised().size()));
  }

  /** The basic edits of one region of a pair, in order. */
  public static List<Region> within(SentencePair pair, Region region) {
    Region core = withoutCommonEdges(pair, region);
    BasicEdits table = new BasicEdits(pair.removed(core), pair.added(core));
    table.fill();
    return table.trace().stream().map(edit -> edit.within(core)).toList();
  }

  /** A region less the unchanged words at its start and end. */
  public static Region withoutCommonEdges(SentencePair pair, Region region) {
    List<Token> old = pair.removed(region);
    List<Token> fresh = pair.added(region);
    int shorter = Math.min(old.size(), fresh.size());
    int head = 0;
    while (head < shorter && same(old.get(head), fresh.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && same(old.get(old.size() - 1 - tail), fresh.get(fresh.size() - 1 - tail))) {
      tail++;
    }
    return region.widen(-head, -tail);
  }

  private void fill() {
    for (int i = 0; i <= draft.size(); i++) {
      for (int j = i == 0 ? 1 : 0; j <= revised.size(); j++) {
        costs[i][j] = Double.MAX_VALUE;
        if (j > 0) {
          offer(i, j, 0, 1, INSERTION);
        }
        if (i > 0) {
          offer(i, j, 1, 0, INSERTION);
        }
        if (i > 0 && j > 0) {
          offerExchanges(i, j);
        }
      }
    }
  }

  private void offerExchanges(int i, int j) {
    if (costs[i - 1][j - 1] < costs[i][j]) {
      offer(i, j, 1, 1, replacement(draft.get(i - 1), revised.get(j - 1)));
    }
    for (int[] words : REJOININGS) {
      if (words[0] <= i && words[1] <= j && isRejoined(i, j, words[0], words[1])) {
        offer(i, j, words[0], words[1], REJOINING);
      }
    }
  }

  private boolean isRejoined(int i, int j, int removedWords, int addedWords) {
    String whole = (removedWords == 1 ? draft.get(i - 1) : revised.get(j - 1)).word();
    List<Token> side = removedWords == 1 ? revised : draft;
    int end = removedWords == 1 ? j : i;
    int start = end - Math.max(removedWords, addedWords);
    int offset = 0;
    for (int at = start; at < end; at++) {
      String part = side.get(at).word();
      if (whole.regionMatches(true, offset, part, 0, part.length())) {
        offset += part.length();
      } else if (at == start || at == end - 1 || !part.equals("-")) {
        return false;
      }
    }
    return offset == whole.length();
  }

  private void offer(int i, int j, int removedWords, int addedWords, double cost) {
    double total = costs[i - removedWords][j - addedWords] + cost;
    if (total < costs[i][j] - 1e-9) {
      costs[i][j] = total;
      removed[i][j] = (byte) removedWords;
      added[i][j] = (byte) addedWords;
    }
  }

  private static double replacement(Token old, Token fresh) {
    if (old.word().equalsIgnoreCase(fresh.word())) {
      return same(old, fresh) ? 0 : RECASING;
    }
    WordClass from = WordClass.of(old);
    WordClass to = WordClass.of(fresh);
    if ((from == WordClass.PUNCTUATION) != (to == WordClass.PUNCTUATION)) {
      return 1.95;
    }
    double spelling = Likeness.difference(old.word(), fresh.word());
    if (old.lemma().equals(fresh.lemma())) {
      return 0.4 + 0.4 * spelling;
    }
    double classes = from == to ? 0 : from.isContent() == to.isContent() ? 0.3 : 0.5;
    return 0.45 + classes + spelling;
  }

  private List<Region> trace() {
    List<Region> edits = new ArrayList<>();
    int i = draft.size();
    int j = revised.size();
    while (i > 0 || j > 0) {
      Region step = new Region(i - removed[i][j], i, j - added[i][j], j);
      i = step.from();
      j = step.revisedFrom();
      if (step.length() != 1 || step.revisedLength() != 1 || !same(draft.get(i), revised.get(j))) {
        edits.add(step);
      }
    }
    Collections.reverse(edits);
    return edits;
  }

  private static boolean same(Token one, Token other) {
    return one.word().equals(other.word());
  }
}
