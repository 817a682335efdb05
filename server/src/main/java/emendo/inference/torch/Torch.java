package emendo.inference.torch;

import ai.djl.engine.Engine;
import ai.djl.pytorch.jni.JniUtils;
import emendo.inference.ModelSettings;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * The process's one PyTorch. Every call runs on one thread, because PyTorch keeps its modes and a
 * team of workers for each thread that calls it.
 */
public final class Torch {
  private static final ExecutorService THREAD =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "pytorch");
            thread.setDaemon(true);
            return thread;
          });

  private static boolean loaded;

  private Torch() {}

  public static synchronized Backend start(ModelSettings settings) {
    if (!loaded) {
      System.setProperty("OPT_OUT_TRACKING", "true");
      System.setProperty("ai.djl.offline", "true");
      System.setProperty("RUST_FLAVOR", "cpu");
      System.setProperty("org.slf4j.simpleLogger.log.ai.djl", "error");
      NativeProcess.setDefault("OMP_WAIT_POLICY", "PASSIVE");
      NativeProcess.setDefault("LRU_CACHE_CAPACITY", "32");
      NativeProcess.setDefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "32");
      call(
          () -> {
            Engine engine = Engine.getEngine("PyTorch");
            JniUtils.setGraphExecutorOptimize(false);
            String threads = System.getenv("EMENDO_THREADS");
            if (threads != null) {
              JniUtils.setNumThreads(Integer.parseInt(threads));
            }
            return engine;
          });
      loaded = true;
    }
    return new Backend(
        false, "fp32".equals(System.getenv("EMENDO_PRECISION")) ? Precision.FP32 : Precision.INT8);
  }

  static <T> T call(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, THREAD).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
