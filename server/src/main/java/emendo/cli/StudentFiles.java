package emendo.cli;

import emendo.workspace.Project.Identity;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Names the files to send to a class, as {@code STUDENT/ASSIGNMENT.EXTENSION}, no two alike. */
final class StudentFiles {
  private final Path folder;
  private final String extension;
  private final Set<String> taken = new HashSet<>();

  StudentFiles(Path folder, String extension) {
    this.folder = folder;
    this.extension = extension;
  }

  Path next(Identity identity) {
    String plain = identity.studentFileName() + "/" + identity.assignmentFileName();
    String name = plain;
    for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = plain + "-" + copy;
    }
    return folder.resolve(name + "." + extension);
  }
}
