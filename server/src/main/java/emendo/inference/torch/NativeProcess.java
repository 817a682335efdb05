package emendo.inference.torch;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.WString;
import emendo.io.StandardOutput;
import java.nio.file.Path;

/** The parts of the C runtime that PyTorch depends on and Java cannot reach. */
final class NativeProcess {
  private NativeProcess() {}

  /** Must come before PyTorch loads, which is when it reads its environment. */
  static void tune() {
    StandardOutput.hideFromNativeCode();
    // Workers that spin while they wait are several times slower beside a busy program.
    setDefault("OMP_WAIT_POLICY", "PASSIVE");
    // MKL would otherwise round differently with the place of a row in memory, and so in its batch.
    setDefault("MKL_CBWR", "AUTO");
    // oneDNN would otherwise keep a kernel for each of a thousand input shapes.
    setDefault("LRU_CACHE_CAPACITY", "32");
    setDefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "32");
  }

  private static void setDefault(String name, String value) {
    if (System.getenv(name) != null) {
      return;
    }
    if (Platform.isWindows()) {
      Function.getFunction("ucrtbase", "_putenv_s").invokeInt(new Object[] {name, value});
    } else {
      libc("setenv").invokeInt(new Object[] {name, value, 0});
    }
  }

  /**
   * Windows does not look for a library's own libraries beside it. DJL loads them in no order, and
   * leaves out those of cuDNN 9.
   */
  static void findLibrariesIn(Path folder) {
    if (Platform.isWindows()) {
      Function.getFunction("kernel32", "SetDllDirectoryW")
          .invokeInt(new Object[] {new WString(folder.toString())});
    }
  }

  /** Java on Linux ignores a thread's low priority. PyTorch's workers inherit what is set here. */
  static void honourLowPriority() {
    int steps = Thread.NORM_PRIORITY - Thread.currentThread().getPriority();
    if (Platform.isLinux() && steps > 0) {
      libc("nice").invokeInt(new Object[] {2 * steps});
    }
  }

  /** Hands freed memory back to the system, which glibc does not do by itself. */
  static void releaseFreedMemory() {
    if (Platform.isLinux()) {
      libc("malloc_trim").invokeInt(new Object[] {0L});
    }
  }

  private static Function libc(String name) {
    return NativeLibrary.getInstance(Platform.C_LIBRARY_NAME).getFunction(name);
  }
}
