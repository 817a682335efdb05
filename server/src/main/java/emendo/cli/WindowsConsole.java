package emendo.cli;

import com.sun.jna.Function;

/** Has a Windows console read UTF-8 while Emendo runs. */
final class WindowsConsole {
  private static final int UTF_8 = 65001;

  private WindowsConsole() {}

  static void useUtf8() {
    // Java names an encoding for a stream only if it is a console.
    boolean attached =
        System.getProperty("sun.stdout.encoding") != null
            || System.getProperty("sun.stderr.encoding") != null;
    if (attached && System.getProperty("os.name").startsWith("Windows")) {
      int before = call("GetConsoleOutputCP");
      call("SetConsoleOutputCP", UTF_8);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> call("SetConsoleOutputCP", before)));
    }
  }

  private static int call(String function, Object... arguments) {
    return Function.getFunction("kernel32", function).invokeInt(arguments);
  }
}
