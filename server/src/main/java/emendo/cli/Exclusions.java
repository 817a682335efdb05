package emendo.cli;

import emendo.text.BadInputException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;

/** Globs that leave out a file when they match its name, a folder above it, or a run of these. */
final class Exclusions implements Predicate<Path> {
  private final List<PathMatcher> globs;

  Exclusions(List<String> globs) {
    this.globs = globs.stream().map(Exclusions::compile).toList();
  }

  @Override
  public boolean test(Path file) {
    Path path = Path.of(WorkingFolder.show(file));
    for (int from = 0; from < path.getNameCount(); from++) {
      for (int to = from + 1; to <= path.getNameCount(); to++) {
        Path run = path.subpath(from, to);
        if (globs.stream().anyMatch(glob -> glob.matches(run))) {
          return true;
        }
      }
    }
    return false;
  }

  private static PathMatcher compile(String glob) {
    String bare = WorkingFolder.shortenPathsIn(glob).replaceAll("^(\\.?/|\\*\\*/)+|/$", "");
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + bare);
    } catch (PatternSyntaxException e) {
      throw new BadInputException(
          "--exclude " + glob + " is not a glob: " + e.getDescription() + ".", e);
    }
  }
}
