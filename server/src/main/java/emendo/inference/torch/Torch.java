package emendo.inference.torch;

import ai.djl.engine.Engine;
import ai.djl.engine.EngineException;
import ai.djl.pytorch.jni.JniUtils;
import ai.djl.pytorch.jni.LibUtils;
import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.inference.UnavailableException;
import emendo.text.BadInputException;
import emendo.text.Internal;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Starts the process's one PyTorch. */
public final class Torch {
  /** More threads than this gain nothing on models so small. */
  private static final int MAX_DEFAULT_THREADS = 8;

  private static @Nullable Path loaded;
  private static @Nullable String tokenizerFailure;

  private Torch() {}

  /** Loads PyTorch if need be, and gives a backend that has been seen to work. */
  public static synchronized Backend start(ModelSettings settings, Path cache) {
    DeviceChoice choice =
        DeviceChoice.of(
            settings,
            CudaDownload.folder(cache),
            Gpu::detect,
            cuda -> CudaTrial.fault(cuda, cache.resolve("checked")));
    Libtorch library = choice.library();
    if (loaded == null) {
      loaded = load(library);
    }
    if (library != null && !library.folder().equals(loaded)) {
      if (library.cuda() && settings.device() == Device.AUTO) {
        return start(settings.withDevice(Device.CPU), cache).because("the GPU needs a restart");
      }
      throw new UnavailableException(
          "The libtorch in %s is already loaded. To use %s, restart without PYTORCH_LIBRARY_PATH."
              .formatted(loaded, library.folder()));
    }
    Backend backend = working(choice.backend(), settings.device());
    return wantsFullPrecision() ? backend.inFullPrecision() : backend;
  }

  /** Splits a text with the tokenizer's own native library, which needs no model. */
  @Internal
  public static synchronized void startTokenizer() {
    if (tokenizerFailure == null) {
      configureDjl();
      try {
        Tokenizer.tryOut();
        return;
      } catch (IOException | EngineException | LinkageError e) {
        // Only the first try of a class that cannot be initialised gives the cause.
        tokenizerFailure = gist(e);
      }
    }
    throw new UnavailableException(
        "The tokenizer cannot be loaded: %s. %s"
            .formatted(tokenizerFailure, SystemNeeds.describe()));
  }

  /** Must come before any class of DJL is used: by default it sends telemetry and downloads. */
  static void configureDjl() {
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
    System.setProperty("RUST_FLAVOR", "cpu");
    System.setProperty("org.slf4j.simpleLogger.log.ai.djl", "error");
  }

  /** The backend itself if a layer runs on it, or else the next best. */
  static Backend working(Backend backend, Device wanted) {
    try (Script script = new Script(backend, "layers")) {
      script.call("try_out");
      return backend;
    } catch (EngineException e) {
      if (backend.cuda()) {
        return working(DeviceChoice.cpu(wanted, "PyTorch fails on the GPU: " + gist(e)), wanted);
      }
      if (backend.precision() == Precision.INT8) {
        return working(backend.inFullPrecision(), wanted);
      }
      throw new UnavailableException("PyTorch cannot run the models: " + gist(e), e);
    }
  }

  static Path load(@Nullable Libtorch library) {
    configureDjl();
    if (library != null) {
      library.select();
    }
    Integer threads = wantedThreads();
    try {
      NativeProcess.tune();
      SystemNeeds.checkVisualCpp();
      return TorchThread.call(() -> startEngine(threads));
    } catch (EngineException | LinkageError e) {
      Libtorch.selectBundled();
      throw new UnavailableException(
          "%s cannot be loaded: %s. %s"
              .formatted(
                  library == null ? "PyTorch" : "The libtorch in " + library.folder(),
                  gist(e),
                  SystemNeeds.describe()),
          e);
    }
  }

  private static Path startEngine(@Nullable Integer threads) {
    NativeProcess.honourLowPriority();
    Engine.getEngine("PyTorch");
    JniUtils.setGraphExecutorOptimize(false);
    int cores = Math.min(JniUtils.getNumThreads(), Runtime.getRuntime().availableProcessors());
    JniUtils.setNumThreads(threads == null ? Math.min(cores, MAX_DEFAULT_THREADS) : threads);
    return Path.of(LibUtils.getLibtorchPath());
  }

  private static @Nullable Integer wantedThreads() {
    String threads = System.getenv().getOrDefault("EMENDO_THREADS", "");
    if (!threads.matches("|[1-9]\\d{0,2}")) {
      throw new BadInputException("EMENDO_THREADS must be a number from 1 to 999: " + threads);
    }
    return threads.isEmpty() ? null : Integer.valueOf(threads);
  }

  private static boolean wantsFullPrecision() {
    String precision = System.getenv().getOrDefault("EMENDO_PRECISION", "");
    if (!precision.matches("|auto|fp32")) {
      throw new BadInputException("EMENDO_PRECISION must be auto or fp32: " + precision);
    }
    return precision.equals("fp32");
  }

  /** The root cause, without the traceback that TorchScript puts before it. */
  public static String gist(Throwable failure) {
    if (failure.getCause() != null) {
      return gist(failure.getCause());
    }
    String message = String.valueOf(failure.getMessage());
    return message.replaceFirst("(?s).*RuntimeError: ", "").lines().findFirst().orElse(message);
  }
}
