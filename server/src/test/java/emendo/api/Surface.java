package emendo.api;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import emendo.Repository;
import emendo.cli.Main;
import emendo.text.Internal;
import emendo.workspace.Setting;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;

/** All that this build offers to other programs, a line each. Run it to print them. */
public final class Surface {
  private final SortedSet<String> lines = new TreeSet<>();

  private Surface() {}

  public static void main(String[] arguments) throws Exception {
    lines().forEach(System.out::println);
  }

  static SortedSet<String> lines() throws Exception {
    Surface surface = new Surface();
    for (Object command : (List<?>) field(Main.class, "COMMANDS", null)) {
      surface.addCommand("emendo", new CommandLine(command));
    }
    for (Object setting : (List<?>) field(Setting.class, "ALL", null)) {
      surface.lines.add("setting " + ((Setting<?>) setting).key());
    }
    Class<?> commands = Class.forName("emendo.lsp.protocol.Commands");
    for (Object command : commands.getEnumConstants()) {
      surface.lines.add("lsp " + field(commands, "id", command));
    }
    surface.addExtension();
    surface.addClasses();
    return surface.lines;
  }

  private static Object field(Class<?> owner, String name, Object instance) throws Exception {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field.get(instance);
  }

  private void addCommand(String parent, CommandLine command) {
    String name = parent + " " + command.getCommandName();
    lines.add("command " + name);
    for (var option : command.getCommandSpec().options()) {
      for (String flag : option.names()) {
        lines.add("flag " + name + " " + flag);
      }
      if (option.type().isEnum()) {
        for (Object value : option.type().getEnumConstants()) {
          lines.add("flag " + name + " " + option.longestName() + " " + ((Enum<?>) value).name());
        }
      }
    }
    command.getSubcommands().values().forEach(each -> addCommand(name, each));
  }

  private void addExtension() throws Exception {
    JsonObject contributes =
        JsonParser.parseString(
                Files.readString(Repository.ROOT.resolve("vscode-client/package.json")))
            .getAsJsonObject()
            .getAsJsonObject("contributes");
    for (var command : contributes.getAsJsonArray("commands")) {
      lines.add("vscode command " + command.getAsJsonObject().get("command").getAsString());
    }
    var configuration = contributes.get("configuration");
    for (var section :
        configuration.isJsonArray() ? configuration.getAsJsonArray() : List.of(configuration)) {
      for (String key : section.getAsJsonObject().getAsJsonObject("properties").keySet()) {
        lines.add("vscode setting " + key);
      }
    }
  }

  private void addClasses() throws Exception {
    Path root = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (Stream<Path> files = Files.walk(root.resolve("emendo"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
        Class<?> type =
            Class.forName(name.replaceFirst("\\.class$", ""), false, Main.class.getClassLoader());
        if (isOffered(type)) {
          addClass(type);
        }
      }
    }
  }

  private static boolean isOffered(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && !type.isAnnotationPresent(Internal.class)
        && (type.getEnclosingClass() == null || isOffered(type.getEnclosingClass()));
  }

  private void addClass(Class<?> type) {
    String name = type.getName();
    lines.add((type.isInterface() ? "interface " : "class ") + name);
    Stream.concat(Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(parent -> parent != null && parent != Object.class && parent != Record.class)
        .forEach(parent -> lines.add(name + " is " + parent.getTypeName()));
    offered(type.getDeclaredConstructors())
        .forEach(each -> lines.add(name + " new" + list(each.getGenericParameterTypes())));
    offered(type.getDeclaredFields())
        .forEach(each -> lines.add(name + " " + member(each, "", each.getGenericType())));
    offered(type.getDeclaredMethods())
        .filter(method -> !isOfEveryObject(method))
        .forEach(
            method -> {
              String parameters = list(method.getGenericParameterTypes());
              String signature = member(method, parameters, method.getGenericReturnType());
              lines.add(name + " " + signature);
              if (Modifier.isAbstract(method.getModifiers()) && !type.isSealed()) {
                lines.add(name + " requires " + signature);
              }
            });
  }

  private static boolean isOfEveryObject(Method method) {
    return Stream.of(Object.class.getMethods())
        .anyMatch(
            each ->
                each.getName().equals(method.getName())
                    && Objects.deepEquals(each.getParameterTypes(), method.getParameterTypes()));
  }

  private static <M extends Member & AnnotatedElement> Stream<M> offered(M[] members) {
    return Arrays.stream(members)
        .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
        .filter(member -> !member.isSynthetic() && !member.isAnnotationPresent(Internal.class));
  }

  private static String member(Member member, String parameters, Type result) {
    String prefix = Modifier.isStatic(member.getModifiers()) ? "static " : "";
    return prefix + member.getName() + parameters + ": " + name(result);
  }

  private static String list(Type[] types) {
    return Arrays.stream(types).map(Surface::name).collect(Collectors.joining(", ", "(", ")"));
  }

  private static String name(Type type) {
    return type.getTypeName().replaceAll("\\bjava\\.([a-z]+\\.)+", "");
  }
}
