package emendo.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder that the nearest {@code emendo.toml} governs, and what that file says. */
public final class Project {
  public static final String FILE_NAME = "emendo.toml";

  private final Path folder;
  private final Choices choices;
  private final List<PairingRule> rules;
  private final @Nullable Glob classPath;

  /** Whose work a file is, and what was set. */
  public record Identity(String student, String assignment) {
    public String studentFileName() {
      return asFileName(student);
    }

    public String assignmentFileName() {
      return asFileName(assignment);
    }

    private static String asFileName(String name) {
      return name.replaceAll("^\\.|[/\\\\:]|^$", "_");
    }
  }

  Project(Path folder, Choices choices, List<PairingRule> rules, @Nullable Glob classPath) {
    this.folder = folder;
    this.choices = choices;
    this.rules = rules;
    this.classPath = classPath;
  }

  /** The project of a file. */
  public static Project of(Path file) {
    return at(folderOf(file));
  }

  /** The project of a folder; one that sets nothing where no file governs it. */
  public static Project at(Path folder) {
    return fileFor(folder)
        .map(ProjectFile::read)
        .orElseGet(() -> new Project(folder, Choices.NONE, List.of(), null));
  }

  static Optional<Path> fileFor(Path folder) {
    return Stream.iterate(folder.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
        .map(each -> each.resolve(FILE_NAME))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  public Choices choices() {
    return choices;
  }

  /**
   * Reads a student and an assignment from the path of a draft or an answer. Without a rule, a
   * draft is {@code ASSIGNMENT/STUDENT.md} and an answer {@code ASSIGNMENT.answer.STUDENT.md}.
   */
  public Identity identify(Path subject) {
    FileName name =
        FileName.of(subject)
            .orElse(new FileName(FileName.stemOf(subject), FileName.Role.PLAIN, "", ""));
    String parent = String.valueOf(folderOf(subject).getFileName());
    Identity byDefault =
        name.role() == FileName.Role.ANSWER
            ? new Identity(name.student().isEmpty() ? parent : name.student(), name.stem())
            : new Identity(name.stem(), parent);
    Glob rule = classPath;
    if (rule == null) {
      return byDefault;
    }
    return rule.match(relative(subject.resolveSibling(name.stem())))
        .map(
            parts ->
                new Identity(
                    part(rule, parts, "{student}", byDefault.student),
                    part(rule, parts, "{assignment}", byDefault.assignment)))
        .orElse(byDefault);
  }

  private static String part(Glob rule, List<String> parts, String wildcard, String otherwise) {
    int index = rule.wildcards().indexOf(wildcard);
    return index < 0 ? otherwise : parts.get(index);
  }

  Path folder() {
    return folder;
  }

  List<PairingRule> rules() {
    return rules;
  }

  String relative(Path file) {
    return folder.relativize(file.toAbsolutePath().normalize()).toString().replace('\\', '/');
  }

  boolean contains(Path path) {
    return isInside(folder, path);
  }

  /** Whether a path stays in a folder once symbolic links are followed. */
  static boolean isInside(Path folder, Path path) {
    Path existing = path.normalize();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    try {
      return existing.toRealPath().startsWith(folder.toRealPath());
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
  }
}
