package emendo.correction.align;

import emendo.correction.Correction.Kind;
import emendo.correction.align.SentenceMatcher.Match;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lines up the sentences of two texts. Its regions count sentences, not words. */
final class SentenceAligner {
  private static final double MOVED_LIKENESS = 0.75;
  private static final int LEAST_EVIDENCE = 8;
  private static final double RELATED_CONTAINMENT = 0.6;
  private static final double LEAST_RELATED_SHARE = 0.12;
  private static final int LIGHTEST_UNRELATED = 30;
  private static final int HEAVIEST_NOTE = 200;
  private static final double LEAST_NOTE_SHARE = 0.3;
  private static final double LEAST_ABSORBED_SHARE = 0.45;
  private static final int LONGEST_GROUP = 300;

  private final ComparableSentences draft;
  private final ComparableSentences revised;
  private final Cancellation cancellation;
  private final List<Match> anywhere;
  private final List<Match> inOrder;
  private final Map<Integer, Region> moves = new HashMap<>();
  private final BitSet movedTo = new BitSet();

  SentenceAligner(
      ComparableSentences draft, ComparableSentences revised, Cancellation cancellation) {
    this.draft = draft;
    this.revised = revised;
    this.cancellation = cancellation;
    SentenceMatcher matcher = new SentenceMatcher(draft, revised, cancellation);
    anywhere = matcher.anywhere();
    inOrder = new ArrayList<>(matcher.inOrder(anywhere));
    findMoves();
  }

  /** Whether both texts are long enough to tell, and hardly any of their sentences are alike. */
  boolean seemUnrelated() {
    int lighter = Math.min(draft.totalWeight(), revised.totalWeight());
    if (lighter < LIGHTEST_UNRELATED || Math.max(draft.count(), revised.count()) == 1) {
      return false;
    }
    // One rewritten sentence can be most of a short note, so there the words are counted.
    Region all = new Region(0, draft.count(), 0, revised.count());
    if (Math.max(draft.totalWeight(), revised.totalWeight()) <= HEAVIEST_NOTE
        && isShort(all)
        && shared(all) >= LEAST_NOTE_SHARE * lighter) {
      return false;
    }
    int[] related = new int[Math.max(draft.count(), revised.count())];
    boolean byRevised = revised.count() > draft.count();
    for (List<Match> matches : List.of(anywhere, inOrder)) {
      for (Match match : matches) {
        int sentence = byRevised ? match.revised() : match.draft();
        int shorter = Math.min(draft.weight(match.draft()), revised.weight(match.revised()));
        int shared = related[sentence] == 0 ? shared(region(match)) : 0;
        if (shared >= RELATED_CONTAINMENT * shorter && shared >= LEAST_EVIDENCE) {
          related[sentence] = shared;
        }
      }
    }
    return Arrays.stream(related).sum() < LEAST_RELATED_SHARE * lighter;
  }

  /** Passages that cover both texts, the unchanged ones too. */
  List<Passage> passages() {
    List<Passage> passages = new ArrayList<>();
    Region last = new Region(0, 0, 0, 0);
    for (Region group : groups()) {
      addUnmatched(last.until(group), passages);
      passages.add(new Passage(Kind.ERROR, group));
      last = group;
    }
    addUnmatched(last.until(end()), passages);
    return passages;
  }

  private Region end() {
    return new Region(draft.count(), draft.count(), revised.count(), revised.count());
  }

  /** A sentence has moved when its twin stands out of order and neither has a good match. */
  private void findMoves() {
    BitSet takenFrom = new BitSet();
    BitSet takenTo = new BitSet();
    for (Match match : inOrder) {
      takenFrom.set(match.draft(), match.likeness() >= MOVED_LIKENESS);
      takenTo.set(match.revised(), match.likeness() >= MOVED_LIKENESS);
    }
    List<Match> twins =
        anywhere.stream()
            .filter(match -> match.likeness() >= MOVED_LIKENESS && match.shared() >= LEAST_EVIDENCE)
            .sorted(Comparator.comparingDouble(Match::likeness).reversed())
            .toList();
    for (Match twin : twins) {
      if (!takenFrom.get(twin.draft()) && !takenTo.get(twin.revised())) {
        takenFrom.set(twin.draft());
        takenTo.set(twin.revised());
        moves.put(twin.draft(), region(twin));
        movedTo.set(twin.revised());
      }
    }
    inOrder.removeIf(match -> moves.containsKey(match.draft()) || movedTo.get(match.revised()));
  }

  /** The matches, grown to take in sentences that were split, joined or cut at another place. */
  private List<Region> groups() {
    List<Region> groups = new ArrayList<>();
    Region last = new Region(0, 0, 0, 0);
    for (int i = 0; i < inOrder.size(); i++) {
      cancellation.check();
      Region next = i + 1 < inOrder.size() ? region(inOrder.get(i + 1)) : end();
      Region group = grow(region(inOrder.get(i)), last.until(next));
      if (!groups.isEmpty() && tradeWords(last, group)) {
        group = groups.remove(groups.size() - 1).through(group);
      }
      groups.add(group);
      last = group;
    }
    return groups;
  }

  private Region grow(Region group, Region room) {
    int from = group.from();
    int to = group.to();
    int revisedFrom = group.revisedFrom();
    int revisedTo = group.revisedTo();
    for (Region grown :
        List.of(
            new Region(from, to + 1, revisedFrom, revisedTo),
            new Region(from, to, revisedFrom, revisedTo + 1),
            new Region(from - 1, to, revisedFrom, revisedTo),
            new Region(from, to, revisedFrom - 1, revisedTo))) {
      if (room.contains(grown) && isShort(grown) && absorbs(group, grown)) {
        return grow(grown, room);
      }
    }
    return group;
  }

  private boolean absorbs(Region group, Region grown) {
    int weight;
    if (grown.length() > group.length()) {
      int added = grown.from() < group.from() ? grown.from() : group.to();
      weight = moves.containsKey(added) ? Integer.MAX_VALUE : draft.weight(added);
    } else {
      int added = grown.revisedTo() > group.revisedTo() ? group.revisedTo() : grown.revisedFrom();
      weight = movedTo.get(added) ? Integer.MAX_VALUE : revised.weight(added);
    }
    return shared(grown) - shared(group) >= LEAST_ABSORBED_SHARE * weight;
  }

  private boolean tradeWords(Region first, Region second) {
    Region both = first.through(second);
    return first.until(second).isEmpty()
        && draft.hash(first.to() - 1) != revised.hash(first.revisedTo() - 1)
        && draft.hash(second.from()) != revised.hash(second.revisedFrom())
        && isShort(both)
        && shared(both) > shared(first) + shared(second) + 1;
  }

  private int shared(Region region) {
    return draft.sharedInOrder(region, revised);
  }

  private boolean isShort(Region region) {
    Region words = inWords(region);
    return Math.max(words.length(), words.revisedLength()) <= LONGEST_GROUP;
  }

  Region inWords(Region sentences) {
    return new Region(
        draft.start(sentences.from()),
        draft.start(sentences.to()),
        revised.start(sentences.revisedFrom()),
        revised.start(sentences.revisedTo()));
  }

  /** Sentences with no match stand for each other where they face each other. */
  private void addUnmatched(Region gap, List<Passage> passages) {
    int i = gap.from();
    int j = gap.revisedFrom();
    while (i < gap.to() || j < gap.revisedTo()) {
      boolean old = i < gap.to();
      boolean fresh = j < gap.revisedTo();
      if (old && (!fresh || moves.containsKey(i))) {
        Kind kind = moves.containsKey(i) ? Kind.MOVED : Kind.REMOVED;
        passages.add(new Passage(kind, new Region(i, i + 1, j, j), moves.get(i)));
        i++;
      } else if (!old || movedTo.get(j)) {
        Kind kind = movedTo.get(j) ? Kind.MOVED : Kind.ADDED;
        passages.add(new Passage(kind, new Region(i, i, j, j + 1)));
        j++;
      } else {
        passages.add(new Passage(Kind.ERROR, new Region(i, i + 1, j, j + 1)));
        i++;
        j++;
      }
    }
  }

  private static Region region(Match match) {
    return new Region(match.draft(), match.draft() + 1, match.revised(), match.revised() + 1);
  }
}
