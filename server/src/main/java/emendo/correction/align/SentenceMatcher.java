package emendo.correction.align;

import emendo.text.Cancellation;
import emendo.text.Chains;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Matches sentences one to one, in order. Shared phrases show roughly how the texts line up, and a
 * sentence is compared only with those near that line, so the time grows with the length alone.
 */
final class SentenceMatcher {
  private static final int SLACK = 2;
  private static final int REACH = 40;
  private static final double LEAST_LIKENESS = 0.4;
  private static final double LEAST_CONTAINMENT = 0.7;

  /**
   * Two sentences that may be versions of each other.
   *
   * @param shared the weight of their common words
   * @param likeness that weight as a share of both sentences, from 0 to 1
   */
  record Match(int draft, int revised, int shared, double likeness) {}

  private final ComparableSentences draft;
  private final ComparableSentences revised;
  private final Cancellation cancellation;

  SentenceMatcher(
      ComparableSentences draft, ComparableSentences revised, Cancellation cancellation) {
    this.draft = draft;
    this.revised = revised;
    this.cancellation = cancellation;
  }

  /** Similar sentences that share a phrase, wherever they stand. */
  List<Match> anywhere() {
    long[] ours = draft.fingerprints();
    long[] theirs = revised.fingerprints();
    LongStream.Builder pairs = LongStream.builder();
    // The first use of a phrase goes with its first use, the second with the second, and so on.
    for (int i = 0, j = 0; i < ours.length && j < theirs.length; ) {
      int order = Long.compare(ours[i] >> 32, theirs[j] >> 32);
      if (order == 0) {
        pairs.add(ours[i] << 32 | (int) theirs[j]);
      }
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    cancellation.check();
    return pairs
        .build()
        .sorted()
        .distinct()
        .mapToObj(pair -> match((int) (pair >> 32), (int) pair))
        .filter(this::isPlausible)
        .toList();
  }

  /** The best matches that keep the order of both texts, given the result of {@link #anywhere}. */
  List<Match> inOrder(List<Match> anywhere) {
    List<Match> guide = new ArrayList<>(heaviestChain(anywhere));
    guide.add(new Match(draft.count(), revised.count(), 0, 0));
    List<Match> candidates = new ArrayList<>();
    Match last = new Match(-1, -1, 0, 0);
    for (Match next : guide) {
      for (int i = last.draft + 1; i <= next.draft && i < draft.count(); i++) {
        cancellation.check();
        long rise = (long) (next.revised - last.revised) * (i - last.draft);
        int middle = last.revised + (int) (rise / (next.draft - last.draft));
        int from = Math.max(0, Math.max(last.revised - SLACK, middle - REACH));
        int to = Math.min(revised.count() - 1, Math.min(next.revised + SLACK, middle + REACH));
        for (int j = from; j <= to; j++) {
          Match match = match(i, j);
          if (isPlausible(match)) {
            candidates.add(match);
          }
        }
      }
      last = next;
    }
    return heaviestChain(candidates);
  }

  private boolean isPlausible(Match match) {
    int lighter = Math.min(draft.weight(match.draft), revised.weight(match.revised));
    return match.likeness >= LEAST_LIKENESS
        || (lighter > 0 && match.shared >= LEAST_CONTAINMENT * lighter);
  }

  private Match match(int i, int j) {
    int shared = draft.shared(i, revised, j);
    double likeness =
        draft.hash(i) == revised.hash(j)
            ? 1
            : 2.0 * shared / (draft.weight(i) + revised.weight(j) + 1);
    return new Match(i, j, shared, likeness);
  }

  private static List<Match> heaviestChain(List<Match> candidates) {
    return Chains.heaviest(
        candidates, Match::draft, Match::revised, match -> (match.shared + 1) * match.likeness);
  }
}
