package emendo.workspace.git;

import emendo.text.BadInputException;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.FileName;
import emendo.workspace.Source;
import emendo.workspace.git.History.Kept;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The prose files that differ from a git revision, whether or not the changes are committed. */
public final class Branch {
  private static final Set<String> PROSE = Set.of("md", "markdown", "txt", "docx");

  private final String revision;
  private final NavigableMap<Path, Earlier> changed = new TreeMap<>();
  private final NavigableSet<Path> added = new TreeSet<>();

  private record Earlier(History history, Path file) {
    Document read() {
      return Documents.decode(
          file, "The earlier version of " + history.nameOf(file), history.bytesOf(file));
    }
  }

  /** Looks below some paths, which may lie in different repositories. */
  public Branch(String revision, List<Path> paths, Predicate<Path> excluded) {
    this.revision = revision;
    Map<Path, List<Path>> byRoot = new TreeMap<>();
    for (Path given : paths) {
      Path path = real(given);
      Path folder = Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
      byRoot.computeIfAbsent(History.rootOf(folder), root -> new ArrayList<>()).add(path);
    }
    byRoot.forEach(
        (root, own) ->
            add(
                new History(root, revision),
                file ->
                    isProse(file)
                        && own.stream().anyMatch(file::startsWith)
                        && !excluded.test(file)));
  }

  /** The files that have an earlier version, under this name or another. */
  public List<Path> changed() {
    return List.copyOf(changed.keySet());
  }

  /** The files that have none. */
  public List<Path> added() {
    return List.copyOf(added);
  }

  /** A changed file as it was. */
  public Document before(Path file) {
    return earlier(file).read();
  }

  /** The name that {@code git show} would take for that version. */
  public String nameBefore(Path file) {
    Earlier earlier = earlier(file);
    return revision + ":" + earlier.history.nameOf(earlier.file);
  }

  private Earlier earlier(Path file) {
    return Objects.requireNonNull(changed.get(file));
  }

  private void add(History history, Predicate<Path> wanted) {
    // A link in a pull request may point at any file of the machine that checks it.
    Predicate<Path> readable =
        wanted.and(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS));
    History.Difference difference = history.difference();
    List<Path> fresh = difference.added().stream().filter(readable).toList();
    List<Kept> kept = new ArrayList<>(difference.kept());
    kept.addAll(
        Renames.find(
            difference.deleted().stream().filter(Branch::isProse).toList(),
            file -> textOrNothing(new Earlier(history, file)::read),
            fresh,
            file -> textOrNothing(() -> Documents.read(Source.file(file)))));
    kept.stream()
        .filter(file -> readable.test(file.now()))
        .forEach(file -> changed.put(file.now(), new Earlier(history, file.before())));
    fresh.stream().filter(file -> !changed.containsKey(file)).forEach(added::add);
  }

  /** A file that cannot be read resembles no other, and so stays listed as added. */
  private static String textOrNothing(Supplier<Document> reader) {
    try {
      return reader.get().prose().text();
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  private static boolean isProse(Path file) {
    return FileName.of(file).filter(name -> PROSE.contains(name.extension())).isPresent();
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new BadInputException(path + " does not exist.", e);
    }
  }
}
