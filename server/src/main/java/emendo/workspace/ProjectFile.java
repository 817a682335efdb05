package emendo.workspace;

import emendo.correction.explanation.CodeEntry;
import emendo.correction.explanation.CodeSheet;
import emendo.text.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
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

  private final Path file;
  private final Path folder;
  private final TomlParseResult toml;

  private ProjectFile(Path file) {
    this.file = file;
    folder = Objects.requireNonNull(file.getParent());
    toml = Toml.parse(TextFiles.read(file));
  }

  static Project read(Path file) {
    return new ProjectFile(file).project();
  }

  private Project project() {
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      throw mistake(error.position(), String.valueOf(error.getMessage()));
    }
    if (!Objects.requireNonNullElse(toml.get("version"), VERSION).equals(VERSION)) {
      throw mistake(
          toml.inputPositionOf("version"),
          "this Emendo reads version 1 of the file. Update Emendo to read a later one.");
    }
    Choices choices = Choices.NONE;
    for (String key : toml.dottedKeySet().stream().sorted().toList()) {
      if (!STRUCTURE.contains(key)) {
        Choices before = choices;
        choices = at(toml, key, () -> withSetting(before, key));
      }
    }
    List<CodeEntry> codes = tables("codes").stream().map(this::code).toList();
    if (!codes.isEmpty()) {
      choices =
          choices.with(Setting.CODES, Optional.of(at(toml, "codes", () -> new CodeSheet(codes))));
    }
    return new Project(
        folder, choices, tables("pairs").stream().map(this::rule).toList(), classPath());
  }

  private Choices withSetting(Choices choices, String key) {
    Setting<?> setting =
        Setting.named(key)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "there is no setting "
                            + key
                            + ". The settings are "
                            + String.join(", ", Setting.ALL.stream().map(Setting::key).toList())
                            + "."));
    if (setting.equals(Setting.LIBTORCH)) {
      throw new BadInputException(
          key + " would run code, so only an editor's own settings or --libtorch may set it.");
    }
    Object value = Objects.requireNonNull(toml.get(key));
    Choices chosen =
        choices.readAt(folder, setting, value instanceof TomlArray array ? array.toList() : value);
    if (chosen.get(setting).orElseThrow() instanceof Path path) {
      inside(path);
    }
    return chosen;
  }

  private Path inside(Path path) {
    if (!Project.isInside(folder, path)) {
      throw new BadInputException(
          "a path must stay inside the folder of " + Project.FILE_NAME + ".");
    }
    return path.normalize();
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
    int spare = subject.wildcards().size() - partner.wildcards().size();
    if (spare < 0 || (revision && spare > 0)) {
      throw mistake(
          positionOf(table, "pairs"),
          revision
              ? "draft and revised need the same number of wildcards."
              : "reference has more wildcards than answers.");
    }
    return new PairingRule(revision ? Pair.Mode.REVISION : Pair.Mode.ANSWER, subject, partner);
  }

  private Glob glob(TomlTable table, String key) {
    Glob glob = new Glob(text(table, key));
    if (glob.pattern().matches("(?s)(/|[A-Za-z]:).*|(.*/)?\\.\\.(/.*)?")
        || glob.wildcards().size() > 6) {
      throw mistake(
          table.inputPositionOf(key),
          key
              + " must stay inside the folder of "
              + Project.FILE_NAME
              + ", with at most six wildcards.");
    }
    at(table, key, () -> inside(folder.resolve(Setting.MODEL.read(glob.fixedFolder()))));
    return glob;
  }

  private @Nullable Glob classPath() {
    if (!toml.contains("class.path")) {
      return null;
    }
    Glob glob = glob(toml, "class.path");
    if (!glob.wildcards().contains("{student}")
        || !Set.of("{student}", "{assignment}", "*", "**", "**/").containsAll(glob.wildcards())) {
      throw mistake(
          toml.inputPositionOf("class.path"),
          "class.path needs {student}, and may have {assignment} and *.");
    }
    return glob;
  }

  private CodeEntry code(TomlTable table) {
    if (!Set.of("code", "title", "rule", "example", "hint", "covers").containsAll(table.keySet())
        || !table.contains("code")
        || !table.contains("title")) {
      throw mistake(
          positionOf(table, "codes"),
          "a code needs code and title, and may have rule, example, hint and covers.");
    }
    Object covers = Objects.requireNonNullElse(table.get("covers"), List.of());
    List<?> covered =
        covers instanceof TomlArray array
            ? array.toList()
            : covers instanceof List<?> none ? none : List.of(covers);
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
    return toml.getArrayOrEmpty(array)
        .inputPositionOf(toml.getArrayOrEmpty(array).toList().indexOf(table));
  }

  private <T> T at(TomlTable table, String key, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw mistake(table.inputPositionOf(key), String.valueOf(e.getMessage()));
    }
  }

  private BadInputException mistake(@Nullable TomlPosition position, String message) {
    return new BadInputException(
        file + ", line " + (position == null ? 1 : position.line()) + ": " + message);
  }
}
