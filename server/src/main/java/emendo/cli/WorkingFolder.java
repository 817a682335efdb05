package emendo.cli;

import java.io.File;
import java.nio.file.Path;

/** Shows paths as seen from the working folder, so that output is the same in every clone. */
final class WorkingFolder {
  private static final Path HERE = Path.of("").toAbsolutePath();

  private WorkingFolder() {}

  static String show(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    return (absolute.startsWith(HERE) ? HERE.relativize(absolute) : absolute)
        .toString()
        .replace(File.separatorChar, '/');
  }

  static String shortenPathsIn(String message) {
    return HERE.getParent() == null ? message : message.replace(HERE + File.separator, "");
  }
}
