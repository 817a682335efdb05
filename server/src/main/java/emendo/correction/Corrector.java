package emendo.correction;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import emendo.correction.Correction.Kind;
import emendo.correction.align.Document;
import emendo.correction.align.Passage;
import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import emendo.correction.edit.BasicEdits;
import emendo.correction.edit.Rewrites;
import emendo.correction.edit.SentencePair;
import emendo.correction.explanation.Explainer;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Finds, types and explains the corrections in a revision, after Xue and Hwa (2014). It is safe to
 * share between threads, and remembers recent sentences so that a keystroke costs only its own.
 */
public final class Corrector {
  private static final int REMEMBERED_CHARACTERS = 2_000_000;
  private static final int LONGEST_ERROR = 160;
  private static final int CONTEXT = 30;

  private final CorrectionModel model;
  private final Cache<String, List<CorrectionByWords>> remembered =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(REMEMBERED_CHARACTERS)
          .<String, List<CorrectionByWords>>weigher((passage, findings) -> passage.length())
          .build();

  public Corrector(CorrectionModel model) {
    this.model = model;
  }

  public Comparison compare(String draft, String revised, Cancellation cancellation) {
    Revision revision = read(draft, revised);
    Optional<List<Passage>> passages = revision.changedPassages(cancellation);
    if (passages.isEmpty()) {
      CorrectionByWords everything =
          CorrectionByWords.whole(Kind.REWRITTEN, revision.whole(), Explainer.unrelated());
      return Comparison.ofUnrelated(corrections(revision, List.of(everything)));
    }
    return comparison(revision, passages.get(), cancellation);
  }

  /** For texts that are known to belong together, however little they have in common. */
  @Internal
  public Comparison compareRelated(String draft, String revised, Cancellation cancellation) {
    Revision revision = read(draft, revised);
    return comparison(revision, revision.allChangedPassages(cancellation), cancellation);
  }

  private Comparison comparison(
      Revision revision, List<Passage> passages, Cancellation cancellation) {
    List<CorrectionByWords> findings = new ArrayList<>();
    for (Passage passage : passages) {
      cancellation.check();
      findings.addAll(findings(revision, passage));
    }
    findings = withSpacing(revision, WrittenWords.complete(revision, findings), cancellation);
    return Comparison.ofRelated(corrections(revision, separable(revision, findings)));
  }

  /** Types and explains a correction whose bounds the tutor chose. */
  public Correction describe(String draft, Span span, String revised, Span revisedSpan) {
    Revision revision = read(draft, revised);
    return corrections(revision, List.of(describe(revision, revision.region(span, revisedSpan))))
        .get(0);
  }

  /**
   * The parts of a correction, which together make the same change: an error's basic edits, or the
   * word-level corrections of a rewritten sentence. What has no parts is returned as it is.
   */
  public List<Correction> split(String draft, String revised, Correction correction) {
    Revision revision = read(draft, revised);
    Region region = revision.region(correction.span(), correction.revisedSpan());
    List<CorrectionByWords> parts = new ArrayList<>();
    if (correction.kind() == Kind.ERROR || correction.kind() == Kind.REWRITTEN) {
      for (Passage piece : revision.pieces(region, Cancellation.NEVER)) {
        parts.addAll(parts(revision, piece, correction.kind() == Kind.REWRITTEN));
      }
    }
    boolean divided =
        parts.size() > 1 || (parts.size() == 1 && parts.get(0).kind() != correction.kind());
    return divided ? corrections(revision, parts) : List.of(correction);
  }

  private Revision read(String draft, String revised) {
    return Revision.of(draft, revised);
  }

  private List<CorrectionByWords> parts(Revision revision, Passage piece, boolean merged) {
    if (piece.kind() != Kind.ERROR) {
      return List.of(CorrectionByWords.whole(piece.kind(), piece.region()));
    }
    Region context = revision.around(piece.region(), CONTEXT);
    SentencePair pair = SentencePair.of(revision, context);
    Region inner = piece.region().relativeTo(context);
    return placed(
        errors(pair, merged ? model.merger().merge(pair, inner) : BasicEdits.within(pair, inner)),
        context);
  }

  private List<CorrectionByWords> findings(Revision revision, Passage passage) {
    Region region = passage.region();
    Region twins = passage.twins();
    if (twins != null) {
      // Corrections cannot overlap, so the move has to hold those of its sentence.
      return List.of(
          CorrectionByWords.movedAway(
              region, WrittenWords.complete(revision, placed(analyse(revision, twins), twins))));
    }
    return passage.kind() == Kind.ERROR
        ? placed(analyse(revision, region), region)
        : List.of(CorrectionByWords.whole(passage.kind(), region));
  }

  private List<CorrectionByWords> analyse(Revision revision, Region region) {
    return remembered.get(key(revision, region), key -> analyse(SentencePair.of(revision, region)));
  }

  private List<CorrectionByWords> analyse(SentencePair pair) {
    if (!Rewrites.isRewritten(pair)) {
      List<Region> regions = model.merger().merge(pair, pair.whole());
      if (regions.stream().noneMatch(region -> Rewrites.recastsAll(pair, region))) {
        return errors(pair, regions);
      }
    }
    return List.of(CorrectionByWords.whole(Kind.REWRITTEN, pair.whole()));
  }

  private List<CorrectionByWords> errors(SentencePair pair, List<Region> regions) {
    return regions.stream()
        .map(region -> CorrectionByWords.error(pair, region, model.types()))
        .toList();
  }

  private CorrectionByWords describe(Revision revision, Region region) {
    if (Math.max(region.length(), region.revisedLength()) > LONGEST_ERROR) {
      return CorrectionByWords.whole(Kind.REWRITTEN, region);
    }
    Region context = revision.around(region, CONTEXT);
    Region inner = region.relativeTo(context);
    List<CorrectionByWords> described =
        remembered.get(
            key(revision, context) + "\n" + inner,
            key -> errors(SentencePair.of(revision, context), List.of(inner)));
    return described.get(0).at(region);
  }

  /** Adds the spacing mistakes among the words that the findings leave alone. */
  private List<CorrectionByWords> withSpacing(
      Revision revision, List<CorrectionByWords> findings, Cancellation cancellation) {
    List<CorrectionByWords> all = new ArrayList<>();
    Region last = new Region(0, 0, 0, 0);
    for (int i = 0; i <= findings.size(); i++) {
      Region next = i < findings.size() ? findings.get(i).region() : revision.end();
      for (Region spacing : revision.spacingChanges(last.until(next))) {
        cancellation.check();
        all.add(describe(revision, spacing));
      }
      if (i < findings.size()) {
        all.add(findings.get(i));
      }
      last = next;
    }
    return all;
  }

  /** Joins errors until each can be applied alone, since a student takes them in any order. */
  private List<CorrectionByWords> separable(Revision revision, List<CorrectionByWords> findings) {
    BitSet inseparable =
        Splicer.inseparable(revision, findings.stream().map(CorrectionByWords::region).toList());
    List<CorrectionByWords> joined = new ArrayList<>();
    for (int i = 0; i < findings.size(); i++) {
      CorrectionByWords next = findings.get(i);
      if (inseparable.get(i)
          && next.kind() == Kind.ERROR
          && findings.get(i - 1).kind() == Kind.ERROR) {
        next = describe(revision, joined.remove(joined.size() - 1).region().through(next.region()));
      }
      joined.add(next);
    }
    return joined.size() == findings.size() ? findings : separable(revision, joined);
  }

  private static String key(Revision revision, Region region) {
    return revision.draft().plainText(region.from(), region.to())
        + "\n"
        + revision.revised().plainText(region.revisedFrom(), region.revisedTo());
  }

  private static List<CorrectionByWords> placed(List<CorrectionByWords> findings, Region passage) {
    return findings.stream().map(finding -> finding.at(finding.region().within(passage))).toList();
  }

  private static List<Correction> corrections(Revision revision, List<CorrectionByWords> findings) {
    Document revised = revision.revised();
    List<Edit> edits =
        Splicer.edits(revision, findings.stream().map(CorrectionByWords::region).toList());
    List<Correction> corrections = new ArrayList<>();
    for (int i = 0; i < findings.size(); i++) {
      CorrectionByWords finding = findings.get(i);
      Edit edit = edits.get(i);
      corrections.add(
          new Correction(
              finding.kind(),
              edit.span(),
              edit.span().of(revision.draft().text()),
              edit.replacement(),
              revised.span(finding.region().revisedFrom(), finding.region().revisedTo()),
              finding.code(),
              finding.explanation().title(),
              finding.explanation().text(),
              finding.explanation().hint(),
              finding.explanation().improvement(),
              finding.inside().isEmpty() ? List.of() : corrections(revision, finding.inside())));
    }
    return List.copyOf(corrections);
  }
}
