package emendo.cli;

import emendo.workspace.FileName;
import emendo.workspace.Import;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where imported work goes.
 *
 * @param output the class's folder; null for the folder in which the download lies
 * @param assignment the name that the tutor gave it, or null
 * @param key the reference that the work answers, or null
 */
record ImportTarget(
    Import copies, @Nullable Path output, @Nullable String assignment, @Nullable Path key) {

  Optional<Path> reference() {
    return Optional.ofNullable(key);
  }

  Path root(Path beside) {
    return Objects.requireNonNullElse(output, beside).toAbsolutePath().normalize();
  }

  /** A browser numbers a second download, which is of the same assignment. */
  Path folderFor(String title, Path beside) {
    String name =
        FileName.safe(
            Objects.requireNonNullElse(assignment, title.replaceFirst("\\h?\\(\\d{1,2}\\)$", "")));
    Path root = root(beside);
    return root.endsWith(name) ? root : root.resolve(name);
  }

  /** An answer goes beside its reference, which is copied into the class if it is not there. */
  void writeAnswer(Path reference, String student, String text, Path beside) {
    Path file = reference.toAbsolutePath().normalize();
    boolean inClass = output == null || file.startsWith(root(beside));
    Path folder = inClass ? Objects.requireNonNull(file.getParent()) : root(beside);
    copies.addAnswer(file, folder, student, text);
  }
}
