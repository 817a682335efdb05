package emendo.review;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import emendo.correction.CorrectionModel;
import emendo.correction.Corrector;
import emendo.inference.ModelSettings;
import emendo.inference.Progress;
import emendo.question.Questioner;
import emendo.text.Cancellation;
import emendo.text.Internal;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one door: texts, notes and settings in, findings out. It owns the models, and is thread-safe.
 */
public final class Reviewer implements AutoCloseable {
  private final Progress progress;
  private final Cache<ModelVersion, Corrector> correctors =
      Caffeine.newBuilder().maximumSize(4).build();
  private final Map<ModelSettings, Questioner> questioners = new ConcurrentHashMap<>();
  private volatile @Nullable Proofreader proofreader;

  /** A model that is trained again in the same folder is another model. */
  private record ModelVersion(@Nullable Path folder, long modified) {
    static ModelVersion of(@Nullable Path folder) {
      File[] files =
          Objects.requireNonNullElse(
              folder == null ? null : folder.toFile().listFiles(), new File[0]);
      return new ModelVersion(
          folder, Arrays.stream(files).mapToLong(File::lastModified).max().orElse(0));
    }

    Corrector load() {
      return new Corrector(
          folder == null ? CorrectionModel.builtIn() : CorrectionModel.load(folder));
    }
  }

  public Reviewer(Progress progress) {
    this.progress = progress;
  }

  /** It is made when first asked for, so that a plain review loads none of it. */
  @Internal
  public synchronized Proofreader proofreader() {
    if (proofreader == null) {
      proofreader = new Proofreader(this, progress);
    }
    return proofreader;
  }

  /** Starts the review of a pair whose texts will change. */
  public Review open() {
    return new Review(this);
  }

  /** Reviews a pair once. */
  public Findings review(Submission submission) {
    return open().run(submission, Cancellation.NEVER, early -> {});
  }

  /** Whether the review of an answer may load a model. That of closed items does not. */
  @Internal
  public boolean needsModels(Submission.Answer submission) {
    return new AnswerReview(submission).needsModels();
  }

  /**
   * The points of a reference, each with the question that it gets from an answer that lacks it.
   * {@code early} hears of them task by task.
   */
  @Internal
  public AnswerFindings preview(
      Submission.Answer blank, Cancellation cancellation, Consumer<AnswerFindings> early) {
    return new AnswerReview(blank)
        .preview(questioner(blank.settings().models()), cancellation, early);
  }

  /** A draft's marks with nothing hidden, to hand back or to export. */
  public Marking mark(Submission.Revision pair, Cancellation cancellation) {
    Limits.checkSize("The draft", pair.draft().source());
    Limits.checkSize("The revision", pair.revision().source());
    Corrector corrector =
        correctors.get(ModelVersion.of(pair.settings().corrections().model()), ModelVersion::load);
    return new DraftMarker(corrector, pair, cancellation).mark();
  }

  /** The marks that a draft has from its revision, or was handed back with. Others have none. */
  @Internal
  public Optional<Marking> markingOf(Submission submission) {
    if (submission instanceof Submission.Revision pair) {
      return Optional.of(mark(pair, Cancellation.NEVER));
    }
    return submission instanceof Submission.HandedBack work
        ? Optional.of(work.marking())
        : Optional.empty();
  }

  Questioner questioner(ModelSettings settings) {
    return questioners.computeIfAbsent(settings, unused -> new Questioner(settings, progress));
  }

  /** Frees the models. A later review loads them again. */
  @Override
  public void close() {
    questioners.values().forEach(Questioner::close);
    Optional.ofNullable(proofreader).ifPresent(Proofreader::close);
  }
}
