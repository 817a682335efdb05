package emendo.workspace;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import emendo.workspace.Project.Identity;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Tells apart students of one name by the folders that part them, as "ana (7a)" and "ana (7b)". Two
 * folders hold different people if one student did the same assignment in both, or if they are
 * classes that have few names in common. An account, where the path has one, decides first.
 */
final class Namesakes {
  private final Map<Path, Identity> works;
  private final Map<List<Path>, Boolean> apart = new HashMap<>();
  private final Map<Path, Submitter> senders = new HashMap<>();
  private final Map<String, List<Path>> byName;
  private final BiPredicate<Path, Path> isOneWork;

  /** {@code isOneWork} says of two files of one student and assignment that one is a copy. */
  Namesakes(Map<Path, Identity> works, BiPredicate<Path, Path> isOneWork) {
    this.works = works;
    this.isOneWork = isOneWork;
    works.keySet().forEach(work -> Submitter.of(work).ifPresent(own -> senders.put(work, own)));
    byName = works.keySet().stream().sorted().collect(groupingBy(this::studentOf));
  }

  Identity identify(Path work) {
    Identity plain = Objects.requireNonNull(works.get(work));
    List<Path> namesakes = Objects.requireNonNull(byName.get(studentOf(work)));
    List<Submitter> accounts =
        namesakes.stream().map(senders::get).filter(Objects::nonNull).toList();
    Submitter own = senders.get(work);
    if (own != null
        && accounts.stream().anyMatch(one -> accounts.stream().anyMatch(one::isOtherThan))) {
      return new Identity(plain.student() + " (" + own.account() + ")", plain.assignment());
    }
    String folders =
        namesakes.stream()
            .filter(other -> !Folders.of(other).equals(Folders.of(work)))
            .filter(other -> !haveOneAccount(work, other))
            .filter(other -> areApart(branch(work, other), branch(other, work)))
            .map(other -> branch(work, other))
            .filter(folder -> !folder.equals(work))
            .distinct()
            .sorted()
            .map(folder -> String.valueOf(folder.getFileName()))
            .collect(joining(" "));
    // "Ana" and "ana" side by side would be one folder on most disks.
    int spelling =
        namesakes.stream()
            .filter(other -> Folders.of(other).equals(Folders.of(work)))
            .filter(other -> other.equals(work) || areRivals(work, other))
            .map(other -> Objects.requireNonNull(works.get(other)).student())
            .distinct()
            .toList()
            .indexOf(plain.student());
    String addition = (folders + (spelling > 0 ? " " + (spelling + 1) : "")).strip();
    return addition.isEmpty()
        ? plain
        : new Identity(plain.student() + " (" + addition + ")", plain.assignment());
  }

  private boolean areApart(Path one, Path other) {
    return apart.computeIfAbsent(
        List.of(one, other), unused -> haveRivals(one, other) || areTwoClasses(one, other));
  }

  private boolean haveRivals(Path one, Path other) {
    return below(one)
        .anyMatch(
            work ->
                Objects.requireNonNull(byName.get(studentOf(work))).stream()
                    .anyMatch(rival -> rival.startsWith(other) && areRivals(work, rival)));
  }

  private boolean areRivals(Path work, Path other) {
    return !haveOneAccount(work, other)
        && assignmentOf(work).equals(assignmentOf(other))
        && isAnswer(work) == isAnswer(other)
        && !isOneWork.test(work, other);
  }

  private boolean haveOneAccount(Path work, Path other) {
    Submitter own = senders.get(work);
    Submitter theirs = senders.get(other);
    return own != null && theirs != null && own.account().equals(theirs.account());
  }

  private boolean areTwoClasses(Path one, Path other) {
    Set<String> first = studentsOfClass(one);
    Set<String> second = studentsOfClass(other);
    return 2 * first.stream().filter(second::contains).count()
        < Math.min(first.size(), second.size());
  }

  /**
   * None for the folder of one assignment, which may hold any few of a class, unless it is a
   * download.
   */
  private Set<String> studentsOfClass(Path folder) {
    return below(folder)
            .allMatch(
                work ->
                    work.getNameCount() - folder.getNameCount() < 2 && !senders.containsKey(work))
        ? Set.of()
        : below(folder).map(this::studentOf).collect(toSet());
  }

  private Stream<Path> below(Path folder) {
    return works.keySet().stream().filter(work -> work.startsWith(folder));
  }

  /** The highest folder that holds a work and not the other; the work itself if there is none. */
  private static Path branch(Path work, Path other) {
    Path branch = work;
    while (branch.getParent() != null && !other.startsWith(branch.getParent())) {
      branch = branch.getParent();
    }
    return branch;
  }

  private String studentOf(Path work) {
    return Roster.key(Objects.requireNonNull(works.get(work)).studentFileName());
  }

  private String assignmentOf(Path work) {
    return Roster.key(Objects.requireNonNull(works.get(work)).assignmentFileName());
  }

  private static boolean isAnswer(Path work) {
    return FileName.of(work).filter(name -> name.role() == FileName.Role.ANSWER).isPresent();
  }
}
