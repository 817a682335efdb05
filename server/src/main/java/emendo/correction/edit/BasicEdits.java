package emendo.correction.edit;

import emendo.correction.align.Region;
import emendo.text.Spelling;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Finds the words that were inserted, deleted, replaced, joined or split, by an edit distance in
 * which related words are cheap to exchange. Costs are in hundredths of an insertion.
 */
public final class BasicEdits {
  private static final int INSERTION = 100;
  private static final int RECASING = 10;
  private static final int REJOINING = 30;
  private static final int IMPOSSIBLE = 1_000_000;

  /** Words removed and added by each kind of step; the last four are "some times -> sometimes". */
  private static final int[][] MOVES = {{0, 1}, {1, 0}, {1, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3}};

  /**
   * A basic edit, or at no cost a word that is kept.
   *
   * @param before the least cost of all that comes before it
   * @param after the least cost of all that comes after it
   */
  public record Step(Region region, int before, int cost, int after) {
    public boolean keeps() {
      return cost == 0;
    }
  }

  private final Region core;
  private final List<Token> draft;
  private final List<Token> revised;
  private final int[][] replacements;
  private final int[][] before;

  private BasicEdits(SentencePair pair, Region region) {
    core = pair.withoutCommonEdges(region);
    draft = pair.removed(core);
    revised = pair.added(core);
    replacements = replacements(draft, revised);
    before = new int[draft.size() + 1][revised.size() + 1];
    for (int i = 0; i <= draft.size(); i++) {
      for (int j = i == 0 ? 1 : 0; j <= revised.size(); j++) {
        before[i][j] = IMPOSSIBLE;
        for (int[] move : MOVES) {
          before[i][j] = Math.min(before[i][j], costThrough(i, j, move));
        }
      }
    }
  }

  /** The basic edits of the cheapest alignment of a region, in order. */
  public static List<Region> within(SentencePair pair, Region region) {
    return cheapest(pair, region).stream().filter(step -> !step.keeps()).map(Step::region).toList();
  }

  /** The steps of the cheapest alignment, from its first edit to its last. */
  public static List<Step> cheapest(SentencePair pair, Region region) {
    return new BasicEdits(pair, region).trace(0, true);
  }

  /** The steps of all alignments that cost at most {@code slack} more, ordered by their ends. */
  public static List<Step> nearCheapest(SentencePair pair, Region region, int slack) {
    return new BasicEdits(pair, region).trace(slack, false);
  }

  private List<Step> trace(int slack, boolean onePath) {
    int limit = before[draft.size()][revised.size()] + slack;
    Integer[][] after = new Integer[draft.size() + 1][revised.size() + 1];
    after[draft.size()][revised.size()] = 0;
    List<Step> steps = new ArrayList<>();
    for (int i = draft.size(); i >= 0; i--) {
      for (int j = revised.size(); j >= 0; j--) {
        for (int move = 0; after[i][j] != null && move < MOVES.length; move++) {
          int through = costThrough(i, j, MOVES[move]);
          if (through + after[i][j] <= limit) {
            int from = i - MOVES[move][0];
            int revisedFrom = j - MOVES[move][1];
            int start = before[from][revisedFrom];
            Region region = new Region(from, i, revisedFrom, j).within(core);
            steps.add(new Step(region, start, through - start, after[i][j]));
            int rest = through - start + after[i][j];
            Integer known = after[from][revisedFrom];
            after[from][revisedFrom] = known == null ? rest : Math.min(known, rest);
            if (onePath) {
              break;
            }
          }
        }
      }
    }
    Collections.reverse(steps);
    return steps;
  }

  /** The least cost of reaching a cell of the table by a certain move. */
  private int costThrough(int i, int j, int[] move) {
    int removed = move[0];
    int added = move[1];
    if (removed > i || added > j) {
      return IMPOSSIBLE;
    }
    int start = before[i - removed][j - added];
    return switch (removed + added) {
      case 1 -> start + INSERTION;
      case 2 -> start + replacements[i - 1][j - 1];
      default -> isRejoined(i, j, removed, added) ? start + REJOINING : IMPOSSIBLE;
    };
  }

  private boolean isRejoined(int i, int j, int removed, int added) {
    String whole = (removed == 1 ? draft.get(i - 1) : revised.get(j - 1)).word();
    List<Token> side = removed == 1 ? revised : draft;
    int end = removed == 1 ? j : i;
    int start = end - Math.max(removed, added);
    if (whole.length() <= side.get(start).word().length()
        || Character.toLowerCase(whole.charAt(0))
            != Character.toLowerCase(side.get(start).word().charAt(0))) {
      return false;
    }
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

  private static int[][] replacements(List<Token> draft, List<Token> revised) {
    int[][] costs = new int[draft.size()][revised.size()];
    List<WordClass> classes = revised.stream().map(WordClass::of).toList();
    for (int i = 0; i < draft.size(); i++) {
      WordClass from = WordClass.of(draft.get(i));
      for (int j = 0; j < revised.size(); j++) {
        costs[i][j] = replacement(draft.get(i), from, revised.get(j), classes.get(j));
      }
    }
    return costs;
  }

  private static int replacement(Token old, WordClass from, Token fresh, WordClass to) {
    if (old.word().equalsIgnoreCase(fresh.word())) {
      return old.word().equals(fresh.word()) ? 0 : RECASING;
    }
    if ((from == WordClass.PUNCTUATION) != (to == WordClass.PUNCTUATION)) {
      return 195;
    }
    double spelling = Spelling.difference(old.word(), fresh.word());
    if (old.lemma().equals(fresh.lemma())) {
      return 40 + (int) (40 * spelling);
    }
    int classes = from == to ? 0 : from.isContent() == to.isContent() ? 30 : 50;
    // Grammar words are so short that a shared letter is chance: "to" is no closer to "the" for it.
    boolean byChance = spelling > 0.5 && !from.isContent() && !to.isContent();
    return 45 + classes + (byChance ? 90 : (int) (100 * spelling));
  }
}
