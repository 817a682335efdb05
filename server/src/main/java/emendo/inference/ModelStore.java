package emendo.inference;

import emendo.inference.store.Bytes;
import emendo.inference.store.Hub;
import emendo.inference.store.StoredModel;
import emendo.inference.torch.CudaDownload;
import emendo.text.Cancellation;
import emendo.text.Internal;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The files of the models that the settings name. It never loads PyTorch, and uses the network only
 * for a file that is missing or damaged.
 */
public final class ModelStore {
  /** The defaults of the first release, which a cache or a school's folder may hold alone. */
  private static final Map<String, String> SMALLER =
      Map.of(
          "google/flan-t5-base", "google/flan-t5-small",
          "cross-encoder/nli-deberta-v3-base", "cross-encoder/nli-MiniLM2-L6-H768");

  private final ModelSettings settings;
  private final List<String> checkpoints;
  private final String pull;
  private final Path cache;
  private final Hub hub;
  private final DownloadTally tally = new DownloadTally();
  private volatile boolean downloadFailed;

  public ModelStore(ModelSettings settings) {
    this(settings, System.getenv());
  }

  ModelStore(ModelSettings settings, Map<String, String> environment) {
    this(settings, environment, settings.checkpoints(), "emendo models pull");
  }

  private ModelStore(
      ModelSettings settings,
      Map<String, String> environment,
      List<String> checkpoints,
      String pull) {
    this.settings = settings;
    this.checkpoints = checkpoints;
    this.pull = pull;
    cache = cacheFolder(environment);
    hub = new Hub(environment);
  }

  /** The encoder that suggests corrections, in place of the models that the settings name. */
  @Internal
  public static ModelStore forSuggestions(ModelSettings settings) {
    return new ModelStore(
        settings,
        System.getenv(),
        List.of(EditTagger.CHECKPOINT),
        "emendo models pull --suggestions");
  }

  /** Emendo's folder among the user's caches, which may not exist yet. */
  public static Path cacheFolder() {
    return cacheFolder(System.getenv());
  }

  /** Whether using the models would start a download. It looks only at the sizes of files. */
  public boolean needsDownload() {
    return settings.folder() == null
        && !checkpoints.stream().map(this::stored).allMatch(StoredModel::seemsPresent);
  }

  /** As cheap as {@link #needsDownload}. It leaves out models whose size only the hub knows. */
  public long bytesToDownload() {
    return settings.folder() != null
        ? 0
        : checkpoints.stream().mapToLong(name -> stored(name).bytesToDownload()).sum();
  }

  /** Checks every file afresh, and downloads those that are missing or damaged. */
  public void pull(Progress progress, Cancellation cancellation) {
    checkpoints.forEach(name -> fetch(inUse(name), true, progress, cancellation));
  }

  /** The smaller model that is here, if the checkpoint itself is not. As cheap as needsDownload. */
  @Internal
  public Optional<String> standIn(String checkpoint) {
    return Optional.ofNullable(SMALLER.get(checkpoint))
        .filter(smaller -> !stored(checkpoint).seemsPresent() && stored(smaller).seemsPresent());
  }

  /** The checkpoint, or its stand-in where it cannot be downloaded. */
  @Internal
  public String inUse(String checkpoint) {
    return mayDownload() ? checkpoint : standIn(checkpoint).orElse(checkpoint);
  }

  /** The settings with stand-ins, if they leave nothing to download, and else as they are. */
  @Internal
  public ModelSettings atHand() {
    ModelSettings smaller =
        settings
            .withGenerator(standIn(settings.generator()).orElse(settings.generator()))
            .withEntailer(standIn(settings.entailer()).orElse(settings.entailer()));
    return smaller.checkpoints().stream().map(this::stored).allMatch(StoredModel::seemsPresent)
        ? smaller
        : settings;
  }

  /** Downloads the CUDA libtorch and gives its folder. No model can run in this process after. */
  public Path pullCuda(Progress progress) {
    Optional<String> obstacle = whyOffline();
    if (obstacle.isPresent()) {
      throw new UnavailableException("Cannot download the CUDA libtorch: " + obstacle.get() + ".");
    }
    CudaDownload.checkMachine();
    progress.report("Downloading the CUDA libtorch, which is several gigabytes", 0, 0);
    hub.shareProxies();
    return CudaDownload.into(cache);
  }

  /** Why the checkpoint cannot be used as it is now, and what to do; nothing if it can. */
  public Optional<String> fault(String checkpoint) {
    try {
      return stored(checkpoint)
          .fault(false, Cancellation.NEVER)
          .map(fault -> explain(checkpoint, fault));
    } catch (IOException e) {
      throw diskFailure(checkpoint, e);
    }
  }

  /** Whether a fault will mend itself when the model is first used. */
  public boolean mayDownload() {
    return settings.folder() == null && whyOffline().isEmpty();
  }

  Path fetch(String checkpoint, Progress progress, Cancellation cancellation) {
    return fetch(checkpoint, false, progress, cancellation);
  }

  /** The checkpoint if it is here or a download brings it, and else its stand-in if it has one. */
  String choose(String checkpoint, Progress progress, Cancellation cancellation) {
    String smaller = standIn(checkpoint).orElse(null);
    if (smaller == null) {
      return checkpoint;
    }
    if (mayDownload() && !downloadFailed) {
      try {
        fetch(checkpoint, progress, cancellation);
        return checkpoint;
      } catch (UnavailableException e) {
        downloadFailed = true;
        progress.report(String.valueOf(e.getMessage()), 0, 0);
      }
    }
    progress.report("Using the smaller %s in place of %s".formatted(smaller, checkpoint), 0, 0);
    return smaller;
  }

  String version(String checkpoint) {
    return stored(checkpoint).version();
  }

  private Path fetch(String name, boolean thorough, Progress progress, Cancellation cancellation) {
    StoredModel model = stored(name);
    try {
      Optional<String> fault = model.fault(thorough, cancellation);
      if (fault.isPresent()) {
        if (!mayDownload()) {
          throw new UnavailableException(explain(name, fault.get()));
        }
        checkpoints.forEach(each -> tally.expect(each, stored(each).bytesToDownload()));
        model.complete(hub, tally.of(name, progress), cancellation);
      }
      return model.folder();
    } catch (IOException e) {
      cancellation.check();
      throw diskFailure(name, e);
    }
  }

  private String explain(String name, String fault) {
    String problem = "The model %s is not ready in %s: %s.".formatted(name, root(), fault);
    if (settings.folder() != null) {
      return problem + " Copy its files to " + stored(name).folder() + ".";
    }
    long bytes = bytesToDownload();
    return problem
        + whyOffline().map(reason -> " It is not fetched because " + reason + ".").orElse("")
        + " Run \"%s\"".formatted(pull)
        + (bytes == 0 ? "." : " (" + Bytes.show(bytes) + " in all).");
  }

  private Optional<String> whyOffline() {
    if (hub.isOffline()) {
      return Optional.of("HF_HUB_OFFLINE is set");
    }
    return settings.download() ? Optional.empty() : Optional.of("downloads are turned off");
  }

  private UnavailableException diskFailure(String name, IOException e) {
    return new UnavailableException(
        "Cannot keep the model %s in %s: %s. Make room, or set EMENDO_CACHE to another folder."
            .formatted(name, root(), e instanceof FileSystemException ? e : e.getMessage()),
        e);
  }

  private Path root() {
    return settings.folder() == null ? cache.resolve("models") : settings.folder();
  }

  private StoredModel stored(String name) {
    return new StoredModel(name, root(), cache.resolve("checked"));
  }

  private static Path cacheFolder(Map<String, String> environment) {
    String system = System.getProperty("os.name");
    Path home = Path.of(System.getProperty("user.home"));
    Path caches =
        variable(environment, system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME")
            .orElse(home.resolve(system.startsWith("Mac") ? "Library/Caches" : ".cache"));
    return variable(environment, "EMENDO_CACHE").orElse(caches.resolve("emendo")).toAbsolutePath();
  }

  private static Optional<Path> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name))
        .filter(value -> !value.isBlank())
        .map(Path::of);
  }
}
