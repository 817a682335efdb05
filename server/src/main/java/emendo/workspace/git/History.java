package emendo.workspace.git;

import emendo.text.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** A working tree, and the commit that it is compared with. */
final class History {
  private static final int LARGEST_FILE = 50 * 1024 * 1024;
  private static final String SHALLOW =
      " This clone is shallow: set \"fetch-depth: 0\" on the checkout step, or run \"git fetch --unshallow\".";

  private final Git git;
  private final String commit;

  /** A file as it was, and where it is now. */
  record Kept(Path before, Path now) {}

  /** How the working tree differs from the commit. Paths are absolute. */
  record Difference(List<Kept> kept, List<Path> added, List<Path> deleted) {}

  /**
   * Takes the commit at which HEAD left {@code revision}: later work there is not this branch's.
   */
  History(Path root, String revision) {
    git = new Git(root);
    Git.Reply named =
        git.run("rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}");
    if (!named.succeeded()) {
      throw new BadInputException(
          "git knows no revision \"" + revision + "\"." + (isShallow() ? SHALLOW : ""));
    }
    Git.Reply fork = git.run("merge-base", named.line(), "HEAD");
    if (!fork.succeeded() && isShallow()) {
      throw new BadInputException(
          "git cannot tell where this branch left \"" + revision + "\"." + SHALLOW);
    }
    commit = fork.succeeded() ? fork.line() : named.line();
  }

  /** The top of the working tree that holds a folder. */
  static Path rootOf(Path folder) {
    return Path.of(new Git(folder).run("rev-parse", "--show-toplevel").line());
  }

  Difference difference() {
    List<Kept> kept = new ArrayList<>();
    List<Path> added = new ArrayList<>();
    List<Path> deleted = new ArrayList<>();
    Iterator<String> fields =
        git.run(
                "diff",
                "--name-status",
                "-z",
                "--find-renames",
                "--ignore-submodules",
                commit,
                "--")
            .fields()
            .iterator();
    while (fields.hasNext()) {
      char status = fields.next().charAt(0);
      Path file = git.folder().resolve(fields.next());
      switch (status) {
        case 'A', 'T' -> added.add(file);
        case 'D' -> deleted.add(file);
        case 'R' -> kept.add(new Kept(file, git.folder().resolve(fields.next())));
        default -> kept.add(new Kept(file, file));
      }
    }
    git.run("ls-files", "-z", "--others", "--exclude-standard")
        .fields()
        .forEach(name -> added.add(git.folder().resolve(name)));
    return new Difference(kept, added, deleted);
  }

  /** A file's path as git names it. */
  String nameOf(Path file) {
    return git.folder()
        .relativize(file)
        .toString()
        .replace(file.getFileSystem().getSeparator(), "/");
  }

  byte[] bytesOf(Path file) {
    String object = commit + ":" + nameOf(file);
    if (Long.parseLong(git.run("cat-file", "-s", object).line()) > LARGEST_FILE) {
      throw new BadInputException("Its earlier version is larger than 50 MB, which is the limit.");
    }
    return git.run("cat-file", "blob", object).bytes();
  }

  private boolean isShallow() {
    return git.run("rev-parse", "--is-shallow-repository").line().equals("true");
  }
}
