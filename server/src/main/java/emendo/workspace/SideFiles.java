package emendo.workspace;

import emendo.io.SafeFiles;
import emendo.text.Internal;
import emendo.workspace.FileName.Role;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Keeps notes and sealed files with the texts that they belong to. */
@Internal
public final class SideFiles {
  private SideFiles() {}

  /**
   * Moves them after a text that has just been renamed or moved. They stay while another text of
   * the old name needs them, and never take the place of another file.
   */
  public static void followRename(Path from, Path to) {
    FileName before = FileName.of(from).orElse(null);
    FileName after = FileName.of(to).orElse(null);
    if (before == null
        || after == null
        || !Files.isRegularFile(to)
        || kind(before) != kind(after)
        || kind(before) == Role.REVISED) {
      return;
    }
    Path oldFolder = Folders.of(from);
    List<Path> family =
        Folders.filesIn(oldFolder).stream()
            .filter(file -> FileName.of(file).filter(before::hasSameStem).isPresent())
            .toList();
    Role partner = kind(before) == Role.DRAFT ? Role.REVISED : Role.REFERENCE;
    List<Path> sealed =
        family.stream().filter(file -> isSealed(file) && kind(file) == partner).toList();
    boolean stillNeeded =
        family.stream()
            .filter(file -> !isSealed(file) && !file.equals(to))
            .filter(file -> FileName.stemOf(file).equals(before.stem()))
            .anyMatch(file -> kind(file) == kind(before));
    // In the tutor's own folder the notes lie with the reference, and not with an answer.
    if (!stillNeeded && (kind(before) != Role.ANSWER || !sealed.isEmpty())) {
      Path notes = NotesFile.beside(from).path();
      if (Files.exists(notes)) {
        SafeFiles.whileLocked(notes, () -> move(notes, to, NotesFile.SUFFIX));
      }
      String ending = "." + partner.name().toLowerCase(Locale.ROOT) + "." + FileName.SEALED;
      sealed.stream().findFirst().ifPresent(file -> move(file, to, ending));
    }
    if (kind(before) == Role.ANSWER) {
      renameAnswer(String.valueOf(from.getFileName()), to);
    }
  }

  private static void move(Path file, Path text, String ending) {
    Path target = text.resolveSibling(FileName.stemOf(text) + ending);
    if (!target.equals(file)) {
      SafeFiles.move(file, target);
    }
  }

  /** A note on one answer names its file. */
  private static void renameAnswer(String oldName, Path answer) {
    NotesFile file = NotesFile.beside(answer);
    String newName = String.valueOf(answer.getFileName());
    if (file.read().all().stream().anyMatch(note -> note.answer().equals(oldName))) {
      file.renameAnswer(oldName, newName);
    }
  }

  private static boolean isSealed(Path file) {
    return FileName.hasExtension(file, FileName.SEALED);
  }

  private static Role kind(Path file) {
    return kind(FileName.of(file).orElseThrow());
  }

  private static Role kind(FileName name) {
    return name.role() == Role.PLAIN ? Role.DRAFT : name.role();
  }
}
