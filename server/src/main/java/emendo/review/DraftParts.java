package emendo.review;

import emendo.correction.align.Document;
import emendo.review.ReadingSearch.Slot;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A marked draft cut into parts, one for each correction and each other word or space, and those
 * grouped into sentences. A sentence ends wherever one does in the draft or in the mended draft.
 */
final class DraftParts {
  /**
   * A correction, or a piece that has none.
   *
   * @param span where it stands in the draft
   * @param mended what stands there once every correction is made
   */
  record Part(Span span, @Nullable Mark mark, String mended) {}

  /** A run of parts. One that the tutor added or removed is in only one of the two texts. */
  record Sentence(Span parts, boolean inDraft, boolean inMended) {
    boolean inBoth() {
      return inDraft && inMended;
    }
  }

  private final Document draft;
  private final Document mended;
  private final List<Part> parts = new ArrayList<>();
  private final List<Slot> slots = new ArrayList<>();
  private final List<Sentence> sentences = new ArrayList<>();
  private final TreeMap<Integer, Integer> startsInDraft = new TreeMap<>();
  private final TreeMap<Integer, Integer> startsInMended = new TreeMap<>();

  DraftParts(Marking marking) {
    draft = new Document(marking.draft());
    cutIntoParts(marking);
    StringBuilder text = new StringBuilder();
    parts.forEach(part -> text.append(part.mended));
    mended = new Document(text.toString());
    cutIntoSentences();
  }

  Document draft() {
    return draft;
  }

  Document mended() {
    return mended;
  }

  List<Part> parts() {
    return parts;
  }

  /** The pieces of each part. Those at the ends of a sentence are without their outer spaces. */
  List<Slot> slots() {
    return slots;
  }

  List<Sentence> sentences() {
    return sentences;
  }

  Span partsOf(Span someSentences) {
    return sentences
        .get(someSentences.start())
        .parts
        .union(sentences.get(someSentences.end() - 1).parts);
  }

  /** The sentences that some words of the draft, or of the mended draft, reach into. */
  Span sentencesAt(Span words, boolean inMended) {
    TreeMap<Integer, Integer> starts = inMended ? startsInMended : startsInDraft;
    return new Span(
        starts.floorEntry(words.start()).getValue(),
        starts.floorEntry(words.end() - 1).getValue() + 1);
  }

  boolean isSpace(int part) {
    return slots.get(part).fix() == null && Pieces.SPACE.equals(slots.get(part).original().get(0));
  }

  private void cutIntoParts(Marking marking) {
    Pieces pieces = new Pieces(draft.text());
    int at = 0;
    for (Mark mark : marking.marks().stream().filter(Mark::isCorrection).toList()) {
      Span around = pieces.around(mark.span());
      for (; at < around.start(); at++) {
        add(pieces, new Span(at, at + 1), null);
      }
      add(pieces, new Span(at, Math.max(at, around.end())), mark);
      at = Math.max(at, around.end());
    }
    for (; at < pieces.texts().size(); at++) {
      add(pieces, new Span(at, at + 1), null);
    }
  }

  private void add(Pieces pieces, Span own, @Nullable Mark mark) {
    Span span = pieces.span(own.start(), own.end());
    String fix = mark == null ? span.of(draft.text()) : widenedFix(mark, span);
    parts.add(new Part(span, mark, fix));
    slots.add(
        new Slot(
            pieces.texts().subList(own.start(), own.end()),
            mark == null ? null : new Pieces(fix).texts()));
  }

  /** A correction's replacement, widened to whole pieces as its part is. */
  private String widenedFix(Mark mark, Span whole) {
    String text = draft.text();
    return text.substring(whole.start(), Math.max(whole.start(), mark.span().start()))
        + Objects.requireNonNullElse(mark.replacement(), "")
        + text.substring(Math.min(whole.end(), mark.span().end()), whole.end());
  }

  private void cutIntoSentences() {
    int first = 0;
    int mendedStart = 0;
    int mendedEnd = 0;
    for (int last = 0; last < parts.size(); last++) {
      mendedEnd += parts.get(last).mended.length();
      boolean endsInDraft = isBetweenSentences(draft, parts.get(last).span.end());
      boolean endsInMended = isBetweenSentences(mended, mendedEnd);
      if (isSpace(last) ? endsInDraft || endsInMended : endsInDraft && endsInMended) {
        addSentence(new Span(first, last + 1), new Span(mendedStart, mendedEnd));
        first = last + 1;
        mendedStart = mendedEnd;
      }
    }
  }

  private static boolean isBetweenSentences(Document text, int offset) {
    int gap = text.wordsEndedBy(offset);
    return text.startsSentence(gap) && text.wordsStartedBefore(offset) == gap;
  }

  private void addSentence(Span all, Span inMendedText) {
    int from = isSpace(all.start()) ? all.start() + 1 : all.start();
    int to = isSpace(all.end() - 1) ? all.end() - 1 : all.end();
    if (from >= to) {
      return;
    }
    slots.set(from, withoutSpace(slots.get(from), true));
    slots.set(to - 1, withoutSpace(slots.get(to - 1), false));
    Span inDraftText = parts.get(from).span.union(parts.get(to - 1).span);
    Sentence sentence =
        new Sentence(
            new Span(from, to), holdsWords(draft, inDraftText), holdsWords(mended, inMendedText));
    if (sentence.inDraft) {
      startsInDraft.put(inDraftText.start(), sentences.size());
    }
    if (sentence.inMended) {
      startsInMended.put(inMendedText.start(), sentences.size());
    }
    sentences.add(sentence);
  }

  private static boolean holdsWords(Document text, Span span) {
    return !span.isEmpty() && text.wordsStartedBefore(span.end()) > text.wordsEndedBy(span.start());
  }

  private static Slot withoutSpace(Slot slot, boolean leading) {
    List<String> fix = slot.fix();
    return fix == null
        ? slot
        : new Slot(withoutSpace(slot.original(), leading), withoutSpace(fix, leading));
  }

  private static List<String> withoutSpace(List<String> pieces, boolean leading) {
    int size = pieces.size();
    if (size == 0 || !pieces.get(leading ? 0 : size - 1).equals(Pieces.SPACE)) {
      return pieces;
    }
    return leading ? pieces.subList(1, size) : pieces.subList(0, size - 1);
  }
}
