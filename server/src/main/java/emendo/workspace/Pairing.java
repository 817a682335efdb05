package emendo.workspace;

import emendo.text.BadInputException;
import emendo.text.Internal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the pairs that files belong to. It remembers each folder it reads, so make one for each
 * look.
 */
public final class Pairing {
  private final Collection<Path> unsaved;
  private final Map<Path, List<Pair>> byFolder = new HashMap<>();
  private final Map<Path, List<Pair>> byProject = new HashMap<>();
  private final Map<Path, Project> projects = new HashMap<>();
  private final Set<Path> foldersRead = new HashSet<>();

  /**
   * What lies under some paths.
   *
   * @param unpaired prose files that belong to no pair, a README as much as an essay not yet marked
   * @param imported pairs in Word whose imported copies are among {@code pairs} in their place
   * @param feedback Word files that Emendo wrote, which only repeat other pairs
   * @param problems messages about what could not be searched
   * @param warnings marking that has no effect where it lies
   */
  public record Found(
      List<Pair> pairs,
      List<Path> unpaired,
      List<Pair> imported,
      List<Path> feedback,
      List<String> problems,
      @Internal List<FolderProblems.Problem> warnings) {
    public Found(
        List<Pair> pairs,
        List<Path> unpaired,
        List<Pair> imported,
        List<Path> feedback,
        List<String> problems) {
      this(pairs, unpaired, imported, feedback, problems, List.of());
    }

    /** Without the unmarked files of Moodle's download whose imported copies are here too. */
    @Internal
    public Found withoutImportedDownloads() {
      Set<List<String>> senders = new HashSet<>();
      Stream.of(
              pairs.stream().map(Pair::subject),
              unpaired.stream(),
              warnings.stream().map(FolderProblems.Problem::file))
          .flatMap(files -> files)
          .filter(file -> Submitter.inDownload(file).isEmpty())
          .flatMap(file -> Submitter.of(file).stream())
          .forEach(sender -> senders.add(List.of(sender.name(), sender.account())));
      Predicate<Path> stays =
          file ->
              Submitter.inDownload(file)
                  .filter(sender -> senders.contains(List.of(sender.name(), sender.account())))
                  .isEmpty();
      return new Found(
          pairs,
          unpaired.stream().filter(stays).toList(),
          imported,
          feedback,
          problems,
          warnings.stream().filter(warning -> stays.test(warning.file())).toList());
    }

    /** The same, with other pairs and files that have none. */
    @Internal
    public Found with(List<Pair> pairs, List<Path> unpaired) {
      return new Found(pairs, unpaired, imported, feedback, problems, warnings);
    }
  }

  /** {@code unsaved} are files that count as present though only an editor has them. */
  public Pairing(Collection<Path> unsaved) {
    this.unsaved = unsaved;
  }

  public static Found search(List<Path> paths, Predicate<Path> excluded) {
    Pairing pairing = new Pairing(List.of());
    NavigableSet<Pair> pairs = new TreeSet<>();
    NavigableSet<Path> unpaired = new TreeSet<>();
    NavigableSet<Path> feedback = new TreeSet<>();
    Set<String> problems = new LinkedHashSet<>();
    Set<FolderProblems.Problem> warnings = new LinkedHashSet<>();
    for (Path given : paths) {
      Path path = given.toAbsolutePath().normalize();
      Folders found = Folders.below(path, Integer.MAX_VALUE, excluded);
      found.unreadable().forEach(folder -> problems.add(folder + " cannot be read."));
      if (!Files.exists(path)) {
        problems.add(given + " does not exist.");
      } else if (!Files.isDirectory(path) && FileName.of(path).isEmpty()) {
        problems.add(given + " is no Markdown (.md), text (.txt) or Word (.docx) file.");
      }
      FolderProblems.around(path, found.folders()).stream()
          .filter(warning -> !excluded.test(warning.file()))
          .forEach(warnings::add);
      for (Path file : found.files()) {
        if (!file.equals(path) && FileName.isConflictedCopy(file)) {
          continue;
        }
        try {
          List<Pair> own = pairing.pairsOf(file);
          own.stream()
              .filter(pair -> !excluded.test(pair.subject()) && !excluded.test(pair.partner()))
              .filter(pair -> pair.subject().equals(path) || isWork(pair))
              .forEach(pairs::add);
          if (own.isEmpty() && !file.equals(path) && WordPairs.isFeedback(file)) {
            feedback.add(file);
          } else if (own.isEmpty()) {
            WordPairs.alone(file, file.equals(path))
                .ifPresentOrElse(pairs::add, () -> unpaired.add(file));
          }
        } catch (BadInputException e) {
          problems.add(Objects.requireNonNull(e.getMessage()));
        }
      }
    }
    unpaired.removeIf(BlankSheets::isOne);
    WordPairs.unusedCopies(pairs).forEach(pairs::remove);
    List<Pair> imported = WordPairs.imported(pairs);
    imported.forEach(pairs::remove);
    return new Found(
        List.copyOf(pairs),
        List.copyOf(unpaired),
        imported,
        List.copyOf(feedback),
        List.copyOf(problems),
        List.copyOf(warnings));
  }

  /** The references that are not sealed, down to some levels below a folder. */
  @Internal
  public static List<Path> referencesIn(Path folder, int depth) {
    return Folders.below(folder, depth, path -> false).files().stream()
        .filter(file -> FileName.of(file).orElseThrow().role() == FileName.Role.REFERENCE)
        .filter(file -> !Source.file(file).isSealed())
        .toList();
  }

  /** Whatever lies in the folders that a search goes through, prose or not. */
  @Internal
  public static List<Path> everyFileIn(Path folder, Predicate<Path> excluded) {
    return Folders.below(folder.toAbsolutePath().normalize(), Integer.MAX_VALUE, excluded)
        .folders()
        .stream()
        .flatMap(each -> Folders.filesIn(each).stream())
        .filter(file -> Files.isRegularFile(file) && !excluded.test(file))
        .toList();
  }

  private static boolean isWork(Pair pair) {
    return !FileName.isConflictedCopy(pair.subject())
        && !(pair.mode() == Pair.Mode.ANSWER && BlankSheets.isOne(pair.subject()));
  }

  /** A rule in {@code emendo.toml} wins over a name. */
  public List<Pair> pairsOf(Path file) {
    Path folder = Objects.requireNonNull(file.getParent());
    foldersRead.add(folder);
    Project.fileFor(folder).map(Path::getParent).ifPresent(foldersRead::add);
    Project project = projects.computeIfAbsent(folder, Project::at);
    List<Pair> byRule = byProject.computeIfAbsent(project.folder(), unused -> pairsByRule(project));
    List<Pair> byName =
        byFolder.computeIfAbsent(
            folder, unused -> NamePairs.among(filesBelow(folder, 1, path -> false)));
    return Stream.concat(
            byRule.stream().filter(pair -> holds(pair, file)),
            byName.stream()
                .filter(
                    pair ->
                        holds(pair, file)
                            && byRule.stream()
                                .noneMatch(ruled -> ruled.subject().equals(pair.subject()))))
        .distinct()
        .sorted()
        .toList();
  }

  /** The folders in which a change could alter the answers given so far. Some may not exist. */
  public Set<Path> foldersRead() {
    return Set.copyOf(foldersRead);
  }

  private static boolean holds(Pair pair, Path file) {
    return pair.subject().equals(file) || pair.partner().equals(file);
  }

  private List<Pair> pairsByRule(Project project) {
    List<Pair> pairs = new ArrayList<>();
    Predicate<Path> outside = path -> !project.contains(path);
    for (PairingRule rule : project.rules()) {
      NavigableSet<Path> files = new TreeSet<>();
      for (Glob glob : List.of(rule.subject(), rule.partner())) {
        files.addAll(
            filesBelow(project.folder().resolve(glob.fixedFolder()), glob.depth(), outside));
      }
      pairs.addAll(rule.among(files, project));
    }
    return pairs;
  }

  private NavigableSet<Path> filesBelow(Path folder, int depth, Predicate<Path> excluded) {
    Folders found = Folders.below(folder, depth, excluded);
    foldersRead.add(folder);
    foldersRead.addAll(found.folders());
    unsaved.stream()
        .filter(
            file ->
                file.startsWith(folder)
                    && file.getNameCount() - folder.getNameCount() <= depth
                    && FileName.of(file).isPresent()
                    && !excluded.test(file))
        .forEach(found.files()::add);
    return found.files();
  }
}
