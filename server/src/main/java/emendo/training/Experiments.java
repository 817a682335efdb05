package emendo.training;

import emendo.correction.CorrectionModel;
import emendo.inference.Progress;
import emendo.text.BadInputException;
import emendo.training.Trainer.Lesson;
import emendo.training.Trainer.Recipe;
import emendo.training.corpus.Corpus;
import emendo.training.corpus.MarkedText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The experiments of Xue and Hwa (2014). Each returns its tables as Markdown. */
public record Experiments(Matching matching, Progress progress) {
  /** A learning curve starts from one part in this many, and doubles. */
  private static final int SMALLEST_PART = 64;

  public String test(CorrectionModel model, Corpus corpus) {
    return ScoreTables.of(corpus.name(), score(model, corpus));
  }

  /** Folds are runs of texts, so that the sentences of one essay stay together. */
  public String crossValidate(Recipe recipe, Corpus corpus, int folds) {
    List<MarkedText> texts = corpus.texts();
    if (folds < 2 || folds > texts.size()) {
      throw new BadInputException(
          "Cross-validation needs 2 or more folds, and a text for each; %s has %s."
              .formatted(corpus.name(), texts.size()));
    }
    Trainer trainer = new Trainer(recipe, progress);
    List<Lesson> lessons = trainer.study(List.of(corpus));
    Scores scores = new Scores();
    for (int fold = 0; fold < folds; fold++) {
      progress.report("Cross-validating", fold, folds);
      int from = (int) ((long) texts.size() * fold / folds);
      int to = (int) ((long) texts.size() * (fold + 1) / folds);
      List<Lesson> others = new ArrayList<>(lessons);
      others.subList(from, to).clear();
      Scorer scorer = new Scorer(trainer.train(List.of(), others, Progress.NONE), matching, scores);
      texts.subList(from, to).forEach(scorer::score);
    }
    return ScoreTables.of(corpus.name() + ", " + folds + " folds", scores);
  }

  /** Detection F1 on each test corpus, as more and more of the training texts are used. */
  public String learningCurve(Recipe recipe, List<Corpus> training, List<Corpus> tests) {
    Trainer trainer = new Trainer(recipe, progress);
    List<Lesson> lessons = new ArrayList<>(trainer.study(training));
    Collections.shuffle(lessons, new Random(0));
    List<String> names = new ArrayList<>(List.of("Training texts"));
    tests.forEach(test -> names.add(test.name()));
    StringBuilder table = new StringBuilder(Tables.header(names.toArray(String[]::new)));
    for (int part = Math.min(SMALLEST_PART, Integer.highestOneBit(lessons.size()));
        part > 0;
        part /= 2) {
      List<Lesson> some = lessons.subList(0, lessons.size() / part);
      CorrectionModel model = trainer.train(List.of(), some, Progress.NONE);
      List<Object> cells = new ArrayList<>(List.of(some.size()));
      tests.forEach(test -> cells.add(score(model, test).detection.f1()));
      table.append(Tables.row(cells.toArray()));
    }
    return table.toString();
  }

  private Scores score(CorrectionModel model, Corpus corpus) {
    Scores scores = new Scores();
    Scorer scorer = new Scorer(model, matching, scores);
    for (int i = 0; i < corpus.texts().size(); i++) {
      progress.report("Testing on " + corpus.name(), i, corpus.texts().size());
      scorer.score(corpus.texts().get(i));
    }
    return scores;
  }
}
