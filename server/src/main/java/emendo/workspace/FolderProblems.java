package emendo.workspace;

import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.FileName.Role;
import emendo.workspace.school.OnlineText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the marking in a folder that has no effect, and that nobody would otherwise miss. */
@Internal
public final class FolderProblems {
  private static final Pattern NOTES_COPY =
      Pattern.compile("(?is)[^.].*\\.emendo\\b.*\\.json\\b.*");

  /** A file, and what is wrong with it. */
  public record Problem(Path file, String reason) {
    public String message() {
      return file.getFileName() + ": " + reason;
    }
  }

  private FolderProblems() {}

  /** Notes without a text, conflicted copies, misspelt keys and missing sealed files. */
  public static List<Problem> in(Path folder) {
    List<Path> files = Folders.filesIn(folder);
    Set<String> stems = new HashSet<>();
    Set<String> withPartner = new HashSet<>();
    for (Path file : files) {
      Role role = FileName.of(file).map(FileName::role).orElse(Role.PLAIN);
      if (role == Role.REVISED || role == Role.REFERENCE) {
        withPartner.add(FileName.fold(FileName.stemOf(file)));
      }
      if (role != Role.REVISED && role != Role.ANSWER) {
        stems.add(FileName.fold(FileName.stemOf(file)));
      }
    }
    List<Problem> problems = new ArrayList<>();
    for (Path file : files) {
      List<String> reasons =
          NotesFile.isOne(file)
              ? ofNotes(file, files, stems)
              : ofOther(file, withPartner).stream().toList();
      reasons.forEach(reason -> problems.add(new Problem(file, reason)));
    }
    return problems;
  }

  /** Those of the folders that were searched or, where one file was named, of its own folder. */
  static List<Problem> around(Path path, Collection<Path> folders) {
    return Files.isRegularFile(path)
        ? in(Folders.of(path))
        : folders.stream().flatMap(folder -> in(folder).stream()).toList();
  }

  private static List<String> ofNotes(Path file, List<Path> files, Set<String> stems) {
    String stem = NotesFile.stemOf(file);
    if (!stems.contains(FileName.fold(stem))) {
      return List.of(
          "These notes are not used, because no draft or reference beside them is called \"%s\". If it was renamed, rename this file to match."
              .formatted(stem));
    }
    List<Path> used =
        files.stream()
            .filter(text -> FileName.fold(FileName.stemOf(text)).equals(FileName.fold(stem)))
            .map(text -> NotesFile.beside(text).path())
            .toList();
    if (used.stream().noneMatch(notes -> Folders.isSame(notes, file))) {
      return List.of(
          "These notes are not used, because %s is. Copy what you need into that file."
              .formatted(used.get(0).getFileName()));
    }
    try {
      return new NotesFile(file).unknownKeys();
    } catch (BadInputException damaged) {
      // The review of its pair says so.
      return List.of();
    }
  }

  private static Optional<String> ofOther(Path file, Set<String> withPartner) {
    if (NOTES_COPY.matcher(String.valueOf(file.getFileName())).matches()
        || FileName.isConflictedCopy(file)) {
      return Optional.of(
          "It is a second copy, as syncing or a second download leaves, and is not read. Move what you need into the first, and delete it.");
    }
    if (Submitter.of(file).isPresent() && FileName.of(file).isEmpty()) {
      return ofSubmission(file);
    }
    return FileName.of(file)
        .filter(name -> name.role() == Role.DRAFT || name.role() == Role.ANSWER)
        .filter(name -> !withPartner.contains(FileName.fold(name.stem())) && Handout.holds(file))
        .map(
            name ->
                "Its marking, %s.%s.sealed, is missing. Put that file beside it again, or ask your tutor for a new copy."
                    .formatted(name.stem(), name.role() == Role.DRAFT ? "revised" : "reference"));
  }

  /** What came from Moodle is somebody's work, whatever its format. */
  private static Optional<String> ofSubmission(Path file) {
    String name = String.valueOf(file.getFileName());
    if (Submitter.isOnlineText(file)) {
      Path copy = file.resolveSibling(name.replaceFirst("(?i)html$", "draft.txt"));
      return Optional.of("It is Moodle's online text. Import its folder to mark it.")
          .filter(unused -> !Files.exists(copy) && !OnlineText.isBlank(file));
    }
    return Optional.of("It is no Word, Markdown or text file.")
        .filter(unused -> Files.isRegularFile(file) && !name.matches("(?s)(?:\\.|~\\$).*"));
  }
}
