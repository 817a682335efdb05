package emendo.correction;

import emendo.correction.Correction.Kind;
import emendo.correction.align.Region;
import emendo.correction.edit.SentencePair;
import emendo.correction.explanation.Explainer;
import emendo.correction.explanation.Explanation;
import emendo.correction.select.TypeSelector;
import java.util.List;
import java.util.Locale;

/** A correction that is placed by words, and so does not depend on how its text is laid out. */
record CorrectionByWords(
    Kind kind,
    Region region,
    String code,
    Explanation explanation,
    List<CorrectionByWords> inside) {
  /** A sentence at the place that it leaves, with the errors that are mended on its way. */
  static CorrectionByWords movedAway(Region region, List<CorrectionByWords> mended) {
    Explanation explanation =
        Explainer.movedAway(mended.stream().map(CorrectionByWords::explanation).toList());
    List<CorrectionByWords> errors =
        mended.stream().filter(each -> each.kind == Kind.ERROR).toList();
    return new CorrectionByWords(Kind.MOVED, region, code(Kind.MOVED), explanation, errors);
  }

  static CorrectionByWords error(SentencePair pair, Region region, TypeSelector types) {
    String code = types.select(pair, region);
    return new CorrectionByWords(
        Kind.ERROR, region, code, Explainer.explain(pair.change(region), code), List.of());
  }

  static CorrectionByWords whole(Kind kind, Region region) {
    return whole(kind, region, Explainer.explain(kind));
  }

  static CorrectionByWords whole(Kind kind, Region region, Explanation explanation) {
    return new CorrectionByWords(kind, region, code(kind), explanation, List.of());
  }

  private static String code(Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  CorrectionByWords at(Region place) {
    return new CorrectionByWords(kind, place, code, explanation, inside);
  }
}
