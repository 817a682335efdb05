package emendo.inference.torch;

import ai.djl.engine.EngineException;
import ai.djl.pytorch.jni.LibUtils;
import com.sun.jna.Platform;
import emendo.inference.UnavailableException;
import emendo.text.Internal;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;

/**
 * Has DJL download the CUDA libtorch. This sets DJL up for downloading and not for running, so the
 * process must not use PyTorch afterwards.
 */
public final class CudaDownload {
  private CudaDownload() {}

  static Path folder(Path cache) {
    String platform = (Platform.isWindows() ? "win" : "linux") + "-x86_64";
    return cache
        .resolve("pytorch")
        .resolve(String.join("-", Libtorch.VERSION, Libtorch.CUDA_FLAVOR, platform));
  }

  /** A machine with no driver passes: it may be preparing an image or a cache for another. */
  @Internal
  public static void checkMachine() {
    if (Platform.isMac() || !Platform.isIntel()) {
      throw new UnavailableException("The CUDA libtorch exists only for x86-64 Linux and Windows.");
    }
    if (Gpu.detect() instanceof Gpu.TooOld gpu) {
      throw new UnavailableException("The CUDA libtorch would be of no use: " + gpu.cause() + ".");
    }
  }

  public static Path into(Path cache) {
    checkMachine();
    Torch.configureDjl();
    System.setProperty("ai.djl.offline", "false");
    System.setProperty("ENGINE_CACHE_DIR", cache.toString());
    System.setProperty("PYTORCH_FLAVOR", Libtorch.CUDA_FLAVOR);
    System.setProperty("ai.djl.pytorch.native_helper", CudaDownload.class.getName());
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(new WithoutBundledLibtorch(usual));
    try {
      LibUtils.loadLibrary();
    } catch (EngineException e) {
      throw new UnavailableException(
          "Cannot download the CUDA libtorch: %s. Try again, or name a folder with --libtorch."
              .formatted(e.getCause() == null ? e.getMessage() : e.getCause()),
          e);
    } finally {
      thread.setContextClassLoader(usual);
    }
    if (!Files.exists(folder(cache))) {
      throw new UnavailableException(
          "DJL gave %s in place of the CUDA libtorch. Name a folder with --libtorch."
              .formatted(LibUtils.getLibtorchPath()));
    }
    return folder(cache);
  }

  /** DJL calls this in place of {@link System#load}, so the download needs no driver. */
  public static void load(String library) {}

  /** DJL downloads only when it finds no libtorch on the class path. */
  private static final class WithoutBundledLibtorch extends ClassLoader {
    WithoutBundledLibtorch(ClassLoader parent) {
      super(parent);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
      return name.equals("native/lib/pytorch.properties")
          ? Collections.emptyEnumeration()
          : super.getResources(name);
    }
  }
}
