package emendo.cli;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The arguments as they were typed. Windows' shells leave wildcards to the program, and {@code
 * java.exe} expands them all, so that {@code --exclude old*} would exclude one file and check the
 * others.
 */
final class WindowsArguments {
  private static final Pattern WILDCARD = Pattern.compile("[*?]");

  private WindowsArguments() {}

  /** {@code takesValue} says whether an argument is an option that the next one belongs to. */
  static String[] of(String[] given, Predicate<String> takesValue) {
    boolean mayBeExpanded =
        System.getProperty("os.name").startsWith("Windows")
            && WILDCARD.matcher(System.getProperty("sun.java.command", "")).find();
    return mayBeExpanded
        ? fromCommandLine(commandLine(), takesValue).toArray(String[]::new)
        : given;
  }

  /** Emendo's part of Java's own command line, with wildcards expanded in paths alone. */
  static List<String> fromCommandLine(List<String> java, Predicate<String> takesValue) {
    int main = java.indexOf(Main.class.getName());
    List<String> arguments = new ArrayList<>();
    for (int i = (main < 0 ? java.indexOf("-jar") + 1 : main) + 1; i < java.size(); i++) {
      String argument = java.get(i);
      boolean path = !argument.startsWith("-") && !takesValue.test(java.get(i - 1));
      List<String> matches =
          path && WILDCARD.matcher(argument).find() ? expand(argument) : List.of();
      arguments.addAll(matches.isEmpty() ? List.of(argument) : matches);
    }
    return arguments;
  }

  private static List<String> expand(String path) {
    File pattern = new File(path);
    File folder = pattern.getParentFile();
    String regex =
        Pattern.quote(pattern.getName()).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
    return Stream.ofNullable((folder == null ? new File(".") : folder).list())
        .flatMap(Arrays::stream)
        .filter(Pattern.compile("(?iu)" + regex).asMatchPredicate())
        .sorted()
        .map(name -> new File(folder, name).getPath())
        .toList();
  }

  private static List<String> commandLine() {
    Pointer line = Function.getFunction("kernel32", "GetCommandLineW").invokePointer(new Object[0]);
    int[] count = new int[1];
    Pointer parts =
        Function.getFunction("shell32", "CommandLineToArgvW")
            .invokePointer(new Object[] {line, count});
    return List.of(parts.getWideStringArray(0, count[0]));
  }
}
