package emendo.inference.torch;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;

/** The parts of the C runtime that PyTorch depends on and Java cannot reach. */
final class NativeProcess {
  private NativeProcess() {}

  /** Sets a variable for the native libraries that load later, unless the user has set it. */
  static void setDefault(String name, String value) {
    if (System.getenv(name) != null) {
      return;
    }
    if (Platform.isWindows()) {
      Function.getFunction("ucrtbase", "_putenv_s").invokeInt(new Object[] {name, value});
    } else {
      libc("setenv").invokeInt(new Object[] {name, value, 0});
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
