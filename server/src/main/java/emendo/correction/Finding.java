package emendo.correction;

import emendo.correction.Correction.Kind;
import emendo.correction.align.Region;
import emendo.correction.edit.SentencePair;
import emendo.correction.explanation.Explainer;
import emendo.correction.explanation.Explanation;
import emendo.correction.select.TypeSelector;
import java.util.Locale;

/** A correction that is placed by words, and so does not depend on how its text is laid out. */
record Finding(Kind kind, Region region, String code, Explanation explanation) {
  static Finding error(SentencePair pair, Region region, TypeSelector types) {
    String code = types.select(pair, region);
    return new Finding(Kind.ERROR, region, code, Explainer.explain(pair.change(region), code));
  }

  static Finding whole(Kind kind, Region region) {
    return whole(kind, region, Explainer.explain(kind));
  }

  static Finding whole(Kind kind, Region region, Explanation explanation) {
    return new Finding(kind, region, kind.name().toLowerCase(Locale.ROOT), explanation);
  }

  Finding at(Region place) {
    return new Finding(kind, place, code, explanation);
  }
}
