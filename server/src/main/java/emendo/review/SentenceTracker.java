package emendo.review;

import emendo.correction.align.Document;
import emendo.correction.align.SimilarSentences;
import emendo.review.DraftParts.Sentence;
import emendo.review.Mark.Status;
import emendo.review.ReadingSearch.Outcome;
import emendo.review.ReadingSearch.Slot;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds each marked sentence in the student's text, wherever it stands now. The likeliest pairs are
 * taken first, and then take in the neighbours that they were joined with or split from.
 */
final class SentenceTracker {
  /** The weight of common words that it takes to believe in a move. */
  private static final int LEAST_EVIDENCE = 7;

  private static final int MOST_GROWTH = 40;
  private static final int MOST_LEFTOVER_PAIRS = 900;
  private static final int LONGEST_LEFTOVER = 300;

  private record Candidate(Span sentences, Span pieces, boolean inOrder) {}

  private final DraftParts marked;
  private final Document text;
  private final Pieces now;
  private final Cancellation cancellation;
  private final BitSet sentenceEdges = new BitSet();
  private final BitSet takenSentences = new BitSet();
  private final BitSet takenPieces = new BitSet();
  private final TreeMap<Integer, SentenceTrace> traces = new TreeMap<>();

  SentenceTracker(DraftParts marked, Document text, Pieces now, Cancellation cancellation) {
    this.marked = marked;
    this.text = text;
    this.now = now;
    this.cancellation = cancellation;
    for (int word = 0; word < text.size(); word = text.sentenceEnd(word + 1)) {
      Span sentence = now.around(text.span(word, text.sentenceEnd(word + 1)));
      sentenceEdges.set(sentence.start());
      sentenceEdges.set(sentence.end());
    }
  }

  /** The places between pieces at which a sentence of the student's starts or ends. */
  BitSet sentenceEdges() {
    return sentenceEdges;
  }

  /** The traces of all the marked sentences, in their marked order. */
  List<SentenceTrace> follow() {
    List<Candidate> candidates = candidates();
    candidates.stream().filter(this::isInBothTexts).forEach(this::tryOut);
    growAll();
    placeAddedAndRemoved(candidates.stream().filter(each -> !isInBothTexts(each)).toList());
    growAll();
    List.copyOf(traces.values()).forEach(this::releaseAddedEdges);
    pairLeftovers();
    placeTheRest();
    return List.copyOf(traces.values());
  }

  /** A sentence is like the draft's until it is mended, and then like the tutor's. */
  private List<Candidate> candidates() {
    record Ranked(Candidate candidate, double likeness) {}
    List<Ranked> ranked = new ArrayList<>();
    for (boolean mended : List.of(false, true)) {
      for (SimilarSentences pair :
          SimilarSentences.in(mended ? marked.mended() : marked.draft(), text, cancellation)) {
        Span sentences = marked.sentencesAt(pair.one(), mended);
        ranked.add(
            new Ranked(
                new Candidate(sentences, now.around(pair.other()), pair.inOrder()),
                pair.likeness()));
      }
    }
    return ranked.stream()
        .sorted(
            Comparator.comparingDouble(Ranked::likeness)
                .thenComparing(each -> each.candidate.inOrder)
                .reversed())
        .map(Ranked::candidate)
        .distinct()
        .toList();
  }

  private boolean isInBothTexts(Candidate candidate) {
    return sentences(candidate.sentences).anyMatch(Sentence::inBoth);
  }

  private void tryOut(Candidate candidate) {
    if (isFree(takenSentences, candidate.sentences) && isFree(takenPieces, candidate.pieces)) {
      SentenceTrace trace = read(candidate.sentences, candidate.pieces);
      Reading reading = readingOf(trace);
      if (reading.fits()
          && (candidate.inOrder || reading.isExact() || reading.kept() >= LEAST_EVIDENCE)) {
        take(trace);
      }
    }
  }

  /**
   * A sentence that the tutor moved is marked in two places, and only its neighbours tell which.
   */
  private void placeAddedAndRemoved(List<Candidate> candidates) {
    Comparator<Candidate> forwards = Comparator.comparing(Candidate::sentences);
    tryOutWhere(candidates, forwards, each -> meet(endBefore(each.sentences), each.pieces.start()));
    tryOutWhere(
        candidates,
        forwards.reversed(),
        each -> meet(each.pieces.end(), startAfter(each.sentences)));
    candidates.forEach(this::tryOut);
  }

  private void tryOutWhere(
      List<Candidate> candidates, Comparator<Candidate> order, Predicate<Candidate> test) {
    for (Candidate candidate : candidates.stream().sorted(order).toList()) {
      if (test.test(candidate)) {
        tryOut(candidate);
      }
    }
  }

  private void growAll() {
    for (int first : List.copyOf(traces.keySet())) {
      SentenceTrace trace = traces.get(first);
      for (int step = 0; step < MOST_GROWTH && trace != null; step++) {
        trace = readingOf(trace).isExact() ? null : grow(trace);
      }
    }
  }

  private @Nullable SentenceTrace grow(SentenceTrace trace) {
    Span sentences = trace.sentences();
    List<SentenceTrace> neighbours = new ArrayList<>();
    for (int beside : new int[] {sentences.end(), sentences.start() - 1}) {
      if (beside >= 0 && beside < marked.sentences().size() && !takenSentences.get(beside)) {
        neighbours.add(new SentenceTrace(new Span(beside, beside + 1), trace.pieces(), null));
      }
    }
    Stream.of(freeAfter(trace.pieces().end()), freeBefore(trace.pieces().start()))
        .filter(pieces -> !pieces.isEmpty())
        .forEach(pieces -> neighbours.add(new SentenceTrace(sentences, pieces, null)));
    SentenceTrace next = traces.get(sentences.end());
    if (next != null
        && meet(trace.pieces().end(), next.pieces().start())
        && !readingOf(next).isExact()) {
      neighbours.add(next);
    }
    for (SentenceTrace neighbour : neighbours) {
      SentenceTrace grown =
          read(sentences.union(neighbour.sentences()), trace.pieces().union(neighbour.pieces()));
      if (readingOf(grown).kept() - readingOf(trace).kept() >= gainToTakeIn(neighbour, trace)) {
        take(grown);
        return grown;
      }
    }
    return null;
  }

  /** Half of a free sentence must be found. Two traces join if a full stop moved between them. */
  private int gainToTakeIn(SentenceTrace neighbour, SentenceTrace trace) {
    if (neighbour.reading() != null) {
      return readingOf(neighbour).kept() + LEAST_EVIDENCE / 2;
    }
    List<String> words =
        neighbour.sentences().equals(trace.sentences())
            ? now.texts().subList(neighbour.pieces().start(), neighbour.pieces().end())
            : slots(neighbour.sentences()).stream()
                .flatMap(slot -> slot.original().stream())
                .toList();
    return Reading.weight(words) / 2 + 1;
  }

  /** A sentence without a full stop runs into the one that it was moved in front of. */
  private void releaseAddedEdges(SentenceTrace trace) {
    Span own =
        readingOf(trace).outcomes().stream()
            .filter(outcome -> outcome.status() != Status.CHANGED || !outcome.pieces().isEmpty())
            .map(Outcome::pieces)
            .reduce(Span::union)
            .orElse(trace.pieces());
    takenPieces.clear(trace.pieces().start(), own.start());
    takenPieces.clear(own.end(), trace.pieces().end());
    traces.put(
        trace.sentences().start(), new SentenceTrace(trace.sentences(), own, trace.reading()));
  }

  /** A short sentence that was moved and half mended shares no phrase with either version. */
  private void pairLeftovers() {
    List<Span> free = new ArrayList<>();
    for (int at = takenPieces.nextClearBit(0); at < now.texts().size(); ) {
      Span pieces = freeAfter(at);
      if (!pieces.isEmpty() && pieces.length() <= LONGEST_LEFTOVER) {
        free.add(pieces);
      }
      at = takenPieces.nextClearBit(Math.max(at + 1, pieces.end()));
    }
    int count = marked.sentences().size();
    if ((long) free.size() * (count - takenSentences.cardinality()) > MOST_LEFTOVER_PAIRS) {
      return;
    }
    List<SentenceTrace> fitting = new ArrayList<>();
    for (int i = takenSentences.nextClearBit(0);
        i < count;
        i = takenSentences.nextClearBit(i + 1)) {
      Span sentence = new Span(i, i + 1);
      if (marked.partsOf(sentence).length() <= LONGEST_LEFTOVER) {
        free.stream().map(pieces -> read(sentence, pieces)).forEach(fitting::add);
      }
    }
    fitting.sort(Comparator.comparingDouble(trace -> -readingOf(trace).likeness()));
    fitting.forEach(trace -> tryOut(new Candidate(trace.sentences(), trace.pieces(), false)));
  }

  /** Sentences that were not found were rewritten if new ones stand in their place. */
  private void placeTheRest() {
    int count = marked.sentences().size();
    Set<SentenceTrace> rest = new HashSet<>();
    for (int from = takenSentences.nextClearBit(0); from < count; ) {
      int next = takenSentences.nextSetBit(from);
      Span gap = new Span(from, next < 0 ? count : next);
      List<Span> facing = facing(gap);
      List<Span> lost = new ArrayList<>();
      // What stands in the place of a sentence is no attempt at one that the tutor added beside it.
      boolean hasOwn = sentences(gap).anyMatch(Sentence::inBoth);
      for (int i = gap.start(); i < gap.end(); i++) {
        if (!facing.isEmpty() && (!hasOwn || marked.sentences().get(i).inBoth())) {
          lost.add(new Span(i, i + 1));
        } else {
          rest.add(new SentenceTrace(new Span(i, i + 1), Span.at(placeOf(gap)), null));
        }
      }
      for (int i = 0; i < lost.size(); i++) {
        Span all = facing.get(0).union(facing.get(facing.size() - 1));
        takenPieces.set(all.start(), all.end());
        rest.add(
            lost.size() == facing.size()
                ? readIfFits(lost.get(i), facing.get(i))
                : lost.size() == 1
                    ? readIfFits(lost.get(i), all)
                    : new SentenceTrace(lost.get(i), all, null));
      }
      from = takenSentences.nextClearBit(gap.end());
    }
    rest.forEach(trace -> traces.put(trace.sentences().start(), trace));
  }

  private SentenceTrace readIfFits(Span sentence, Span pieces) {
    SentenceTrace rewritten = new SentenceTrace(sentence, pieces, null);
    if (Math.max(marked.partsOf(sentence).length(), pieces.length()) > LONGEST_LEFTOVER) {
      return rewritten;
    }
    SentenceTrace trace = read(sentence, pieces);
    return readingOf(trace).fits() ? trace : rewritten;
  }

  /**
   * The whole new sentences that follow the sentence before a gap, or else lead to the one after.
   */
  private List<Span> facing(Span gap) {
    List<Span> facing = new ArrayList<>();
    for (Span next = freeAfter(endBefore(gap)); !next.isEmpty(); next = freeAfter(next.end())) {
      facing.add(next);
    }
    facing.removeIf(this::isPartOfSentence);
    if (facing.isEmpty()) {
      for (Span last = freeBefore(startAfter(gap));
          !last.isEmpty();
          last = freeBefore(last.start())) {
        facing.add(last);
      }
      facing.removeIf(this::isPartOfSentence);
      facing.sort(Comparator.naturalOrder());
    }
    return facing;
  }

  private boolean isPartOfSentence(Span pieces) {
    return !sentenceEdges.get(pieces.start()) || !sentenceEdges.get(pieces.end());
  }

  /** A sentence that opened a paragraph leaves its marks there, and not in the one before. */
  private int placeOf(Span gap) {
    int start = marked.parts().get(marked.partsOf(gap).start()).span().start();
    boolean opened = marked.draft().breaksParagraph(marked.draft().wordsEndedBy(start));
    return opened && gap.end() < marked.sentences().size() ? startAfter(gap) : endBefore(gap);
  }

  private int endBefore(Span sentences) {
    Map.Entry<Integer, SentenceTrace> before = traces.lowerEntry(sentences.start());
    return before == null ? 0 : before.getValue().pieces().end();
  }

  private int startAfter(Span sentences) {
    Map.Entry<Integer, SentenceTrace> after = traces.ceilingEntry(sentences.end());
    return after == null ? now.texts().size() : after.getValue().pieces().start();
  }

  private boolean meet(int end, int start) {
    return now.isNextTo(Span.at(end), Span.at(start));
  }

  /** The pieces from a place to the end of their sentence, as far as they are free. */
  private Span freeAfter(int place) {
    int start = now.isSpace(place) ? place + 1 : place;
    int end = Math.max(start, sentenceEdges.nextSetBit(start + 1));
    int taken = takenPieces.get(start, end).nextSetBit(0);
    return now.trim(new Span(start, taken < 0 ? end : start + taken));
  }

  private Span freeBefore(int place) {
    int end = place > 0 && now.isSpace(place - 1) ? place - 1 : place;
    int start = end == 0 ? 0 : Math.max(0, sentenceEdges.previousSetBit(end - 1));
    return now.trim(new Span(start + takenPieces.get(start, end).length(), end));
  }

  private static boolean isFree(BitSet taken, Span some) {
    return taken.get(some.start(), some.end()).isEmpty();
  }

  private void take(SentenceTrace trace) {
    Span sentences = trace.sentences();
    traces.subMap(sentences.start(), sentences.end()).clear();
    traces.put(sentences.start(), trace);
    takenSentences.set(sentences.start(), sentences.end());
    takenPieces.set(trace.pieces().start(), trace.pieces().end());
  }

  private SentenceTrace read(Span sentences, Span pieces) {
    return new SentenceTrace(
        sentences, pieces, new Reading(slots(sentences), now.texts(), pieces, cancellation));
  }

  private List<Slot> slots(Span sentences) {
    Span parts = marked.partsOf(sentences);
    return marked.slots().subList(parts.start(), parts.end());
  }

  private Stream<Sentence> sentences(Span some) {
    return marked.sentences().subList(some.start(), some.end()).stream();
  }

  private static Reading readingOf(SentenceTrace trace) {
    return Objects.requireNonNull(trace.reading());
  }
}
