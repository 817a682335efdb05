package emendo.correction.align;

import emendo.correction.Correction.Kind;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.RecentTexts;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A draft and its revised text. */
public record Revision(Document draft, Document revised) {
  private static final RecentTexts<Document> DOCUMENTS = RecentTexts.borrowing(Document::near);

  /** The search for a tutor's notes aligns the very texts that are compared next. */
  private static volatile @Nullable Alignment latest;

  private record Alignment(Revision texts, boolean unrelated, List<Passage> changed) {}

  public static Revision of(String draft, String revised) {
    return new Revision(DOCUMENTS.get(draft), DOCUMENTS.get(revised));
  }

  public Region whole() {
    return new Region(0, draft.size(), 0, revised.size());
  }

  public Region end() {
    return new Region(draft.size(), draft.size(), revised.size(), revised.size());
  }

  /** The words that two spans touch. */
  public Region region(Span span, Span revisedSpan) {
    return new Region(
        draft.wordsEndedBy(span.start()),
        draft.wordsStartedBefore(span.end()),
        revised.wordsEndedBy(revisedSpan.start()),
        revised.wordsStartedBefore(revisedSpan.end()));
  }

  /** A region with the rest of its sentences, up to a number of words on each side. */
  public Region around(Region region, int words) {
    // What is missing between two sentences belongs to the one that the other text shows it in.
    boolean opens =
        draft.startsSentence(region.from()) && revised.startsSentence(region.revisedFrom());
    boolean closes =
        draft.startsSentence(region.to()) && revised.startsSentence(region.revisedTo());
    return new Region(
        start(draft, region.from(), opens ? 0 : words),
        end(draft, region.to(), closes ? 0 : words),
        start(revised, region.revisedFrom(), opens ? 0 : words),
        end(revised, region.revisedTo(), closes ? 0 : words));
  }

  private static int start(Document document, int gap, int words) {
    return Math.max(gap - words, document.sentenceStart(Math.max(0, gap - 1)));
  }

  private static int end(Document document, int gap, int words) {
    return Math.min(gap + words, document.sentenceEnd(Math.min(document.size(), gap + 1)));
  }

  /** The passages whose words differ, in order; nothing when the texts seem unrelated. */
  public Optional<List<Passage>> changedPassages(Cancellation cancellation) {
    Alignment known = latest;
    if (known != null && known.texts.equals(this)) {
      return known.unrelated ? Optional.empty() : Optional.of(known.changed);
    }
    SentenceAligner aligner =
        new SentenceAligner(draft.sentences(), revised.sentences(), cancellation);
    return aligner.seemUnrelated() ? Optional.empty() : Optional.of(changed(aligner, cancellation));
  }

  /** The same, even where the texts seem unrelated. */
  @Internal
  public List<Passage> allChangedPassages(Cancellation cancellation) {
    SentenceAligner aligner =
        new SentenceAligner(draft.sentences(), revised.sentences(), cancellation);
    List<Passage> changed = List.copyOf(changed(aligner, cancellation));
    latest = new Alignment(this, aligner.seemUnrelated(), changed);
    return changed;
  }

  private List<Passage> changed(SentenceAligner aligner, Cancellation cancellation) {
    List<Passage> changed = new ArrayList<>();
    for (Passage passage : wholeSentences(aligner)) {
      if (passage.kind() != Kind.ERROR) {
        changed.add(passage);
      } else if (!isUnchanged(passage.region())) {
        changed.addAll(pieces(passage.region(), cancellation));
      }
    }
    return changed;
  }

  /** A changed region as pieces that are short enough to compare word by word. */
  public List<Passage> pieces(Region region, Cancellation cancellation) {
    return LongPassages.cut(this, region, cancellation).stream()
        .filter(piece -> !isUnchanged(piece.region()))
        .toList();
  }

  /** Joins again the parts of a sentence that was too long to be aligned in one piece. */
  private List<Passage> wholeSentences(SentenceAligner aligner) {
    List<Passage> passages = new ArrayList<>();
    for (Passage passage : aligner.passages()) {
      Region region = aligner.inWords(passage.region());
      Kind kind = passage.kind();
      Region twins = passage.twins();
      if (!draft.startsSentence(region.from()) || !revised.startsSentence(region.revisedFrom())) {
        Passage start = passages.remove(passages.size() - 1);
        region = start.region().through(region);
        kind = start.kind() == kind && kind != Kind.MOVED ? kind : Kind.ERROR;
        twins = null;
      }
      passages.add(new Passage(kind, region, twins == null ? null : aligner.inWords(twins)));
    }
    return passages;
  }

  private boolean isUnchanged(Region region) {
    if (region.length() != region.revisedLength()) {
      return false;
    }
    for (int i = 0; i < region.length(); i++) {
      if (!draft.word(region.from() + i).equals(revised.word(region.revisedFrom() + i))) {
        return false;
      }
    }
    return true;
  }

  /** Where a space was put in or taken out among unchanged words, with the words on each side. */
  public List<Region> spacingChanges(Region unchanged) {
    List<Region> changes = new ArrayList<>();
    for (int i = 1; i < unchanged.length(); i++) {
      int gap = unchanged.from() + i;
      int revisedGap = unchanged.revisedFrom() + i;
      if (draft.isSpaced(gap) != revised.isSpaced(revisedGap)
          && !wraps(draft, gap)
          && !wraps(revised, revisedGap)) {
        Region change = new Region(gap, gap, revisedGap, revisedGap).widen(1, 1);
        if (!changes.isEmpty() && changes.get(changes.size() - 1).to() == gap) {
          change = changes.remove(changes.size() - 1).through(change);
        }
        changes.add(change);
      }
    }
    return changes;
  }

  /** A line may break where no space was, after a dash or a slash. */
  private static boolean wraps(Document document, int gap) {
    return document.breaksParagraph(gap)
        || (document.breaksLine(gap) && "-–—/".indexOf(document.word(gap - 1).charAt(0)) >= 0);
  }
}
