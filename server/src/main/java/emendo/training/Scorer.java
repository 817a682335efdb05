package emendo.training;

import emendo.correction.Correction;
import emendo.correction.CorrectionModel;
import emendo.correction.Corrector;
import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import emendo.correction.edit.BasicEdits;
import emendo.correction.merge.Lattice;
import emendo.text.Cancellation;
import emendo.training.Example.Marked;
import emendo.training.corpus.MarkedText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares what a model finds in whole texts, as a user would get it, with what was marked. */
final class Scorer {
  private final CorrectionModel model;
  private final Corrector corrector;
  private final Matching matching;
  private final Scores scores;

  Scorer(CorrectionModel model, Matching matching, Scores scores) {
    this.model = model;
    this.corrector = new Corrector(model);
    this.matching = matching;
    this.scores = scores;
  }

  void score(MarkedText text) {
    Revision revision = Revision.of(text.draft(), text.revised());
    List<Marked> found = new ArrayList<>();
    List<Region> wholeSentences = new ArrayList<>();
    for (Correction correction :
        corrector.compare(text.draft(), text.revised(), Cancellation.NEVER).corrections()) {
      Region region = revision.region(correction.span(), correction.revisedSpan());
      found.add(new Marked(region, correction.code()));
      if (correction.kind() != Correction.Kind.ERROR) {
        wholeSentences.add(region);
      }
    }
    List<Marked> marked = Example.marked(text, revision);
    count(labels(revision, marked, matching), labels(revision, found, matching));
    List<Example> examples = Example.in(text);
    for (Example example : examples) {
      countMerges(example, found);
      countTypes(example);
    }
    Set<Effect> effects = labels(revision, found, Matching.EFFECT).keySet();
    for (Marked mark : marked) {
      Effect effect = Effect.of(revision, mark.region());
      if (!effects.contains(effect)) {
        blame(
            wholeSentences.stream().anyMatch(whole -> touch(whole, mark.region())),
            examples.stream()
                .anyMatch(
                    example ->
                        example.passage().contains(mark.region()) && offers(example, effect)));
      }
    }
  }

  /** Whether some way of merging the basic edits gives a correction. */
  private boolean offers(Example example, Effect effect) {
    return Lattice.candidates(example.pair(), model.merger().method()).stream()
        .anyMatch(candidate -> example.effect(candidate).equals(effect));
  }

  private void blame(boolean inWholeSentence, boolean possible) {
    if (inWholeSentence) {
      scores.missedInWholeSentences++;
    } else if (possible) {
      scores.missedByMerging++;
    } else {
      scores.missedByAlignment++;
    }
  }

  private static boolean touch(Region one, Region other) {
    return (one.from() < other.to() && other.from() < one.to())
        || (one.revisedFrom() < other.revisedTo() && other.revisedFrom() < one.revisedTo());
  }

  private static Map<Effect, String> labels(Revision revision, List<Marked> marks, Matching how) {
    Map<Effect, String> labels = new HashMap<>();
    marks.forEach(mark -> labels.put(how.key(revision, mark.region()), mark.label()));
    labels.keySet().removeIf(effect -> !effect.changesWords());
    return labels;
  }

  private void count(Map<Effect, String> marked, Map<Effect, String> found) {
    scores.detection.marked += marked.size();
    scores.detection.found += found.size();
    found.values().forEach(label -> scores.label(label).found++);
    marked.forEach(
        (effect, label) -> {
          scores.detection.matched += found.containsKey(effect) ? 1 : 0;
          scores.label(label).marked++;
          scores.label(label).matched += label.equals(found.get(effect)) ? 1 : 0;
        });
  }

  private void countMerges(Example example, List<Marked> found) {
    List<Region> edits = BasicEdits.within(example.pair(), example.pair().whole());
    for (int i = 1; i < edits.size(); i++) {
      Region both = edits.get(i - 1).through(edits.get(i));
      boolean should = example.marked().stream().anyMatch(mark -> mark.region().contains(both));
      Region placed = both.within(example.passage());
      boolean was = found.stream().anyMatch(mark -> mark.region().contains(placed));
      scores.truePositives += was && should ? 1 : 0;
      scores.falsePositives += was && !should ? 1 : 0;
      scores.falseNegatives += !was && should ? 1 : 0;
      scores.trueNegatives += !was && !should ? 1 : 0;
    }
  }

  private void countTypes(Example example) {
    for (Marked mark : example.marked()) {
      if (!mark.label().isEmpty()) {
        String selected = model.types().select(example.pair(), mark.region());
        scores.trueSpans++;
        scores.rightTypes += selected.equals(mark.label()) ? 1 : 0;
      }
    }
  }
}
