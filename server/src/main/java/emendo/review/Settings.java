package emendo.review;

import emendo.correction.explanation.CodeSheet;
import emendo.inference.ModelSettings;
import emendo.text.Internal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a project, an editor or a command line may choose about a review.
 *
 * @param criteria what the tutor gives marks for
 * @param remarks whether a revision may hold the tutor's remarks, as a marked essay does; if not,
 *     all that differs from the draft is a correction
 */
public record Settings(
    Corrections corrections,
    Questions questions,
    ModelSettings models,
    @Internal List<Criterion> criteria,
    @Internal boolean remarks) {
  public static final Settings DEFAULT =
      new Settings(
          new Corrections(null, null, Reveal.ANSWER, false, Focus.ALL),
          new Questions(3, true, true),
          ModelSettings.DEFAULT);

  public Settings(Corrections corrections, Questions questions, ModelSettings models) {
    this(corrections, questions, models, List.of(), false);
  }

  /**
   * Choices for a draft and its revision.
   *
   * @param model a trained model's folder, or null for the built-in one
   * @param codes the sheet to translate the model's codes into, or null to keep them
   * @param oneMore whether the student may ask for one step more than {@code reveal}
   */
  public record Corrections(
      @Nullable Path model,
      @Nullable CodeSheet codes,
      Reveal reveal,
      boolean oneMore,
      Focus focus) {}

  /** How many questions stand at once, and whether the student may ask for hints and answers. */
  public record Questions(int max, boolean hints, boolean answers) {}

  /** Keeps only the named codes and the essay's {@code commonest} few; with neither, keeps all. */
  public record Focus(List<String> codes, int commonest) {
    public static final Focus ALL = new Focus(List.of(), 0);

    /** Reads a list of codes, in which a number stands for that many of the commonest. */
    public static Focus parse(List<String> items) {
      Predicate<String> isNumber = item -> item.matches("\\d{1,3}");
      return new Focus(
          items.stream().filter(isNumber.negate()).toList(),
          items.stream().filter(isNumber).mapToInt(Integer::parseInt).max().orElse(0));
    }
  }

  public Settings withModels(ModelSettings models) {
    return new Settings(corrections, questions, models, criteria, remarks);
  }

  @Internal
  public Settings withCriteria(List<Criterion> criteria) {
    return new Settings(corrections, questions, models, criteria, remarks);
  }

  @Internal
  public Settings withRemarks() {
    return new Settings(corrections, questions, models, criteria, true);
  }

  public Settings withReveal(Reveal reveal, boolean oneMore) {
    return new Settings(
        new Corrections(corrections.model, corrections.codes, reveal, oneMore, corrections.focus),
        questions,
        models,
        criteria,
        remarks);
  }

  Settings withFocus(Focus focus) {
    return new Settings(
        new Corrections(
            corrections.model, corrections.codes, corrections.reveal, corrections.oneMore, focus),
        questions,
        models,
        criteria,
        remarks);
  }
}
