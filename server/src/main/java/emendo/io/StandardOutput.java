package emendo.io;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import emendo.text.Internal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * The process's real standard output, which carries results or the language server's messages.
 * Native libraries print to descriptor 1 as well, so {@link #hideFromNativeCode} moves this stream
 * to a copy of it and points the descriptor itself at standard error.
 */
@Internal
public final class StandardOutput extends OutputStream {
  private static final int OUT = 1;
  private static final int ERR = 2;
  private static final int INTERRUPTED = 4;
  private static final int WINDOWS_BINARY_MODE = 0x8000;
  private static final StandardOutput INSTANCE = new StandardOutput();

  private final OutputStream original = new FileOutputStream(FileDescriptor.out);
  private boolean reserved;
  private int copy = -1;

  private StandardOutput() {}

  /** Nothing else in the process may write to standard output after this. */
  public static OutputStream reserve() {
    synchronized (INSTANCE) {
      INSTANCE.reserved = true;
    }
    return INSTANCE;
  }

  /** Leaves a program that uses Emendo as a library, and so has reserved nothing, as it is. */
  public static void hideFromNativeCode() {
    INSTANCE.move();
  }

  private synchronized void move() {
    if (reserved && copy < 0) {
      copy = function("dup").invokeInt(new Object[] {OUT});
      if (copy >= 0) {
        function("dup2").invokeInt(new Object[] {ERR, OUT});
        if (Platform.isWindows()) {
          function("setmode").invokeInt(new Object[] {copy, WINDOWS_BINARY_MODE});
        }
      }
    }
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int start, int length) throws IOException {
    if (copy < 0) {
      original.write(bytes, start, length);
      return;
    }
    for (int done = 0; done < length; ) {
      byte[] rest = Arrays.copyOfRange(bytes, start + done, start + length);
      int count =
          function("write").invokeInt(new Object[] {copy, rest, new NativeLong(rest.length)});
      int error = Native.getLastError();
      if (count < 0 && error != INTERRUPTED) {
        throw new IOException("the system gave error " + error);
      }
      done += Math.max(0, count);
    }
  }

  private static Function function(String name) {
    return Platform.isWindows()
        ? Function.getFunction("ucrtbase", "_" + name)
        : Function.getFunction(Platform.C_LIBRARY_NAME, name);
  }
}
