package emendo.inference.torch;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import emendo.inference.UnavailableException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the native libraries need of the operating system. */
final class SystemNeeds {
  private static final String VISUAL_CPP = "Microsoft's Visual C++ runtime 14.40 or later";
  private static final int MAX_PATH = 32_768;

  private SystemNeeds() {}

  /** A sentence to put after a library's failure to load. */
  static String describe() {
    String system = System.getProperty("os.name");
    String need =
        system.startsWith("Windows")
            ? VISUAL_CPP
            : system.startsWith("Mac") ? "macOS 15 or later" : "glibc 2.34 or later";
    return "Questions need " + need + ".";
  }

  /** DJL's bindings crash the process, with no message, on the locks of an older runtime. */
  static void checkVisualCpp() {
    if (!Platform.isWindows()) {
      return;
    }
    Pointer module =
        Function.getFunction("kernel32", "LoadLibraryW")
            .invokePointer(new Object[] {new WString("msvcp140.dll")});
    if (module == null) {
      throw new UnavailableException("There is no msvcp140.dll. " + describe());
    }
    char[] name = new char[MAX_PATH];
    Function.getFunction("kernel32", "GetModuleFileNameW")
        .invokeInt(new Object[] {module, name, name.length});
    checkVisualCpp(Path.of(Native.toString(name)));
  }

  /** The runtime's version is that of the linker that made it, which its header gives. */
  static void checkVisualCpp(Path library) {
    ByteBuffer file;
    try {
      file = ByteBuffer.wrap(Files.readAllBytes(library)).order(ByteOrder.LITTLE_ENDIAN);
    } catch (IOException e) {
      throw new UnavailableException("Cannot read " + library + ": " + e, e);
    }
    int linker = file.getInt(0x3c) + 26;
    int minor = file.get(linker + 1);
    if (file.get(linker) == 14 && minor < 40) {
      throw new UnavailableException(
          "%s is version 14.%d. Questions need %s: update it, or the Java that brought it."
              .formatted(library, minor, VISUAL_CPP));
    }
  }
}
