package emendo.workspace;

import emendo.correction.explanation.CodeEntry;
import emendo.correction.explanation.CodeSheet;
import emendo.text.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads {@code emendo.toml}, and names the line of each mistake in it. */
final class ProjectFile {
  static final long VERSION = 1;
  private static final Set<String> STRUCTURE = Set.of("version", "pairs", "codes", "class.path");
  private static final Pattern NO_PATH = Pattern.compile("[?{}<>|\":\\p{Cc}]");
  private static final int MOST_WILDCARDS = 6;

  /** The deepest file of a model is {@code owner/name/file}. */
  private static final int MODEL_DEPTH = 3;

  private final Path file;
  private final Path folder;
  private final TomlParseResult toml;

  private ProjectFile(Path file) {
    this.file = file;
    folder = Objects.requireNonNull(file.getParent());
    try {
      toml = Toml.parse(TextFiles.read(file));
    } catch (StackOverflowError e) {
      throw new BadInputException(file + " has brackets nested too deeply.", e);
    }
  }

  static Project read(Path file) {
    return new ProjectFile(file).project();
  }

  private Project project() {
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      throw mistake(error.position(), String.valueOf(error.getMessage()));
    }
    checkVersion();
    List<TomlTable> pairs = tables("pairs");
    List<TomlTable> codes = tables("codes");
    Choices choices = Choices.NONE;
    for (String key : keysInOrder()) {
      Choices before = choices;
      choices = at(toml, key, () -> withSetting(before, key));
    }
    if (!codes.isEmpty()) {
      choices = choices.with(Setting.CODES, Optional.of(sheet(codes)));
    }
    return new Project(folder, choices, pairs.stream().map(this::rule).toList(), classPath());
  }

  private void checkVersion() {
    Object version = Objects.requireNonNullElse(toml.get("version"), VERSION);
    if (!version.equals(VERSION)) {
      throw mistake(
          toml.inputPositionOf("version"),
          version instanceof Long later && later > VERSION
              ? "this Emendo reads version 1 of the file. Update Emendo to read a later one."
              : "version must be 1, without quotes.");
    }
  }

  private List<String> keysInOrder() {
    return toml.dottedKeySet().stream()
        .filter(key -> !STRUCTURE.contains(key))
        .sorted(Comparator.comparingInt(key -> lineOf(toml.inputPositionOf(key))))
        .toList();
  }

  private Choices withSetting(Choices choices, String key) {
    Setting<?> setting = Setting.named(key).orElseThrow(() -> unknown(key));
    if (setting.equals(Setting.LIBTORCH)) {
      throw new BadInputException(
          key + " would run code, so only an editor's own settings or --libtorch may set it.");
    }
    if (List.of(Setting.CHAT, Setting.CHAT_MODEL, Setting.CHAT_REMOTE).contains(setting)) {
      throw new BadInputException(
          key
              + " decides where texts are sent, so only an editor's own settings or an option may set it.");
    }
    Object value = Objects.requireNonNull(toml.get(key));
    Choices chosen = choices.readAt(folder, setting, plain(value));
    if (chosen.get(setting).orElseThrow() instanceof Path path) {
      checkInside(path, MODEL_DEPTH);
    }
    return chosen;
  }

  private static Object plain(Object value) {
    if (value instanceof TomlArray array) {
      return array.toList().stream().map(ProjectFile::plain).toList();
    }
    return value instanceof TomlTable table ? table.toMap() : value;
  }

  private static BadInputException unknown(String key) {
    List<String> keys = Setting.ALL.stream().map(Setting::key).toList();
    String name = key.substring(key.lastIndexOf('.') + 1).replace('_', '-');
    return new BadInputException(
        "there is no setting "
            + key
            + ". "
            + keys.stream()
                .filter(known -> known.endsWith("." + name.toLowerCase(Locale.ROOT)))
                .map(known -> known.replaceFirst("(.*)\\.(.*)", "Write $2 under [$1]."))
                .findFirst()
                .orElse("The settings are " + String.join(", ", keys) + "."));
  }

  /** Links in the first {@code depth} levels of a folder must stay inside as well. */
  private void checkInside(Path path, int depth) {
    Predicate<Path> outside = each -> !Project.isInside(folder, each);
    boolean leaves = outside.test(path);
    if (!leaves && Files.isDirectory(path)) {
      try (Stream<Path> below = Files.walk(path, depth, FileVisitOption.FOLLOW_LINKS)) {
        leaves = below.anyMatch(outside);
      } catch (IOException | UncheckedIOException e) {
        throw new BadInputException(path + " cannot be read.", e);
      }
    }
    if (leaves) {
      throw new BadInputException(
          "a path must stay inside the folder of " + Project.FILE_NAME + ", links included.");
    }
  }

  private PairingRule rule(TomlTable table) {
    boolean revision = table.keySet().equals(Set.of("draft", "revised"));
    if (!revision && !table.keySet().equals(Set.of("reference", "answers"))) {
      throw mistake(
          positionOf(table, "pairs"),
          "a pair needs draft and revised, or reference and answers, and nothing else.");
    }
    Glob subject = glob(table, revision ? "draft" : "answers");
    Glob partner = glob(table, revision ? "revised" : "reference");
    if (!subject.names().containsAll(partner.names())
        || (revision && !partner.names().containsAll(subject.names()))) {
      throw mistake(
          positionOf(table, "pairs"),
          revision
              ? "draft and revised need the same wildcards."
              : "each wildcard of reference must be in answers too.");
    }
    if (subject.toString().equalsIgnoreCase(partner.toString())) {
      throw mistake(positionOf(table, "pairs"), "the two sides of a pair name the same files.");
    }
    return new PairingRule(revision ? Pair.Mode.REVISION : Pair.Mode.ANSWER, subject, partner);
  }

  private Glob glob(TomlTable table, String key) {
    String typed = text(table, key);
    return at(table, key, () -> checked(key, new Glob(typed)));
  }

  /** A folder stands for the files in it. */
  private Glob checked(String key, Glob glob) {
    String pattern = glob.toString();
    if (pattern.matches("(?s)(/|[A-Za-z]:).*|(.*/)?\\.\\.(/.*)?")) {
      throw new BadInputException(
          key + " must stay inside the folder of " + Project.FILE_NAME + ".");
    }
    if (pattern.isBlank() || NO_PATH.matcher(glob.fixedText()).find()) {
      throw new BadInputException(key + " must be a path. Its wildcards are *, ** and {name}.");
    }
    if (glob.wildcards() > MOST_WILDCARDS) {
      throw new BadInputException(key + " may have at most " + MOST_WILDCARDS + " wildcards.");
    }
    if (pattern.endsWith("/")) {
      return checked(key, new Glob(pattern + "*"));
    }
    if (glob.wildcards() == 0 && Files.isDirectory(folder.resolve(pattern))) {
      return checked(key, new Glob(pattern + "/*"));
    }
    checkInside(folder.resolve(glob.wildcards() == 0 ? pattern : glob.fixedFolder()), 0);
    return glob;
  }

  private @Nullable Glob classPath() {
    if (!toml.contains("class.path")) {
      return null;
    }
    Glob glob = glob(toml, "class.path");
    if (!glob.names().contains(Project.STUDENT)
        || glob.names().stream()
            .filter(name -> name.startsWith("{"))
            .anyMatch(name -> !name.equals(Project.STUDENT) && !name.equals(Project.ASSIGNMENT))) {
      throw mistake(
          toml.inputPositionOf("class.path"),
          "class.path needs {student}, and may have {assignment} and *.");
    }
    return glob;
  }

  /** The sheet grows an entry at a time, so that a clash is reported where it arises. */
  private CodeSheet sheet(List<TomlTable> tables) {
    List<CodeEntry> entries = new ArrayList<>();
    for (TomlTable table : tables) {
      entries.add(code(table));
      at(positionOf(table, "codes"), () -> new CodeSheet(entries));
    }
    return new CodeSheet(entries);
  }

  private CodeEntry code(TomlTable table) {
    if (!Set.of("code", "title", "rule", "example", "hint", "covers").containsAll(table.keySet())
        || !table.contains("code")
        || !table.contains("title")) {
      throw mistake(
          positionOf(table, "codes"),
          "a code needs code and title, and may have rule, example, hint and covers.");
    }
    List<?> covered =
        table.get("covers") instanceof TomlArray array
            ? array.toList()
            : Stream.ofNullable(table.get("covers")).toList();
    if (!covered.stream().allMatch(String.class::isInstance)) {
      throw mistake(table.inputPositionOf("covers"), "covers must be a list of codes in quotes.");
    }
    return new CodeEntry(
        text(table, "code"),
        text(table, "title"),
        text(table, "rule"),
        text(table, "example"),
        text(table, "hint"),
        covered.stream().map(String::valueOf).toList());
  }

  private String text(TomlTable table, String key) {
    if (Objects.requireNonNullElse(table.get(key), "") instanceof String text) {
      return text;
    }
    throw mistake(table.inputPositionOf(key), key + " must be text in quotes.");
  }

  private List<TomlTable> tables(String key) {
    List<TomlTable> tables = new ArrayList<>();
    for (Object item :
        toml.isArray(key)
            ? toml.getArrayOrEmpty(key).toList()
            : toml.contains(key) ? List.<Object>of(key) : List.of()) {
      if (!(item instanceof TomlTable table)) {
        throw mistake(toml.inputPositionOf(key), "start each entry with [[" + key + "]].");
      }
      tables.add(table);
    }
    return tables;
  }

  private @Nullable TomlPosition positionOf(TomlTable table, String array) {
    return table.keySet().stream()
        .map(key -> table.inputPositionOf(List.of(key)))
        .filter(Objects::nonNull)
        .min(Comparator.comparingInt(TomlPosition::line))
        .orElse(toml.inputPositionOf(array));
  }

  private <T> T at(TomlTable table, String key, Supplier<T> reading) {
    return at(table.inputPositionOf(key), reading);
  }

  private <T> T at(@Nullable TomlPosition position, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw mistake(position, String.valueOf(e.getMessage()));
    }
  }

  private static int lineOf(@Nullable TomlPosition position) {
    return position == null ? 1 : position.line();
  }

  private BadInputException mistake(@Nullable TomlPosition position, String message) {
    return new BadInputException(file + ", line " + lineOf(position) + ": " + message);
  }
}
