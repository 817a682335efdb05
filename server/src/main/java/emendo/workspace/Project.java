package emendo.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder that the nearest {@code emendo.toml} governs, and what that file says. */
public final class Project {
  public static final String FILE_NAME = "emendo.toml";
  static final String STUDENT = "{student}";
  static final String ASSIGNMENT = "{assignment}";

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
      return name.replaceAll("^\\.|[/\\\\:*?\"<>|\\p{Cc}]|^$", "_");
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
   * draft is {@code ASSIGNMENT/STUDENT.md} and an answer {@code ASSIGNMENT.answer.STUDENT.md},
   * unless Moodle or Google Classroom named it.
   */
  public Identity identify(Path subject) {
    FileName name =
        FileName.of(subject)
            .orElse(new FileName(FileName.stemOf(subject), FileName.Role.PLAIN, "", ""));
    String parent =
        Normalizer.normalize(
            Objects.toString(folderOf(subject).getFileName(), ""), Normalizer.Form.NFC);
    Map<String, String> parts = namedParts(subject, name);
    Optional<Submitter> sender = Submitter.of(subject);
    boolean isAnswer = name.role() == FileName.Role.ANSWER;
    Identity byDefault;
    if (sender.isPresent()) {
      String download = Objects.toString(sender.get().folder().getFileName(), "");
      byDefault =
          new Identity(
              sender.get().name(),
              isAnswer ? name.stem() : Normalizer.normalize(download, Normalizer.Form.NFC));
    } else if (isAnswer) {
      byDefault = new Identity(name.student().isEmpty() ? parent : name.student(), name.stem());
    } else {
      byDefault =
          ClassroomNames.identify(subject, name.stem(), parent)
              .orElse(new Identity(name.stem(), parent));
    }
    return new Identity(
        name.student().isEmpty() && sender.isEmpty()
            ? parts.getOrDefault(STUDENT, byDefault.student)
            : byDefault.student,
        sender.isEmpty()
            ? parts.getOrDefault(ASSIGNMENT, byDefault.assignment)
            : byDefault.assignment);
  }

  /** What the class's rule, or else a pairing rule, reads in a path, with or without its ending. */
  private Map<String, String> namedParts(Path subject, FileName name) {
    List<String> paths =
        Stream.of(name.stem(), name.stem() + "." + name.extension(), subject.getFileName())
            .map(ending -> relative(subject.resolveSibling(String.valueOf(ending))))
            .toList();
    return Stream.concat(Stream.ofNullable(classPath), rules.stream().map(PairingRule::subject))
        .flatMap(glob -> paths.stream().flatMap(path -> glob.match(path).stream()))
        .findFirst()
        .orElse(Map.of());
  }

  /** The other side of the first pairing rule that a file fits. */
  public Optional<String> partnerPattern(Path file) {
    String path = relative(file);
    return rules.stream()
        .filter(rule -> rule.isSubject(path) || rule.isPartner(path))
        .map(rule -> (rule.isSubject(path) ? rule.partner() : rule.subject()).toString())
        .findFirst();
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
