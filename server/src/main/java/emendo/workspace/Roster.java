package emendo.workspace;

import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.Project.Identity;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Whose work each file of a class is, seen together: two students may share a name, and work that
 * was handed back is there more than once.
 */
@Internal
public final class Roster {
  /** Copying a class from one disk to another gives its files times that lie about this close. */
  private static final Duration SAME_TIME = Duration.ofMinutes(1);

  private final Map<Path, Identity> plain = new HashMap<>();
  private final Map<Path, Identity> identities = new HashMap<>();
  private final Map<Pair, List<Pair>> copies = new LinkedHashMap<>();
  private final Map<Path, Identity> returned = new HashMap<>();
  private final Map<Path, Pair> pairs = new HashMap<>();
  private final Map<Pair, Texts> texts = new HashMap<>();

  /** A student's text as it is, and as it was when it was marked. */
  private record Texts(String now, String marked) {}

  public Roster(Pairing.Found found) {
    List<Pair> handedBack = new ArrayList<>();
    for (Pair pair : found.pairs()) {
      pairs.put(pair.subject(), pair);
      if (pair.subject().equals(pair.partner())) {
        ReturnedWordFile.at(pair.subject())
            .ifPresent(file -> returned.put(pair.subject(), file.identity()));
      }
      if (isHandedBack(pair)) {
        handedBack.add(pair);
      } else {
        add(pair);
      }
    }
    found.unpaired().stream()
        .filter(file -> isWaiting(file, found.pairs()))
        .forEach(file -> plain.put(file, Project.of(file).identify(file)));
    found.warnings().stream()
        .map(FolderProblems.Problem::file)
        .filter(file -> Submitter.of(file).isPresent())
        .forEach(file -> plain.put(file, Project.of(file).identify(file)));
    tellApart();
    for (Pair copy : handedBack) {
      originalOf(copy)
          .ifPresentOrElse(
              original -> Objects.requireNonNull(copies.get(original)).add(copy), () -> add(copy));
    }
    if (plain.size() > identities.size()) {
      tellApart();
    }
    copies.forEach(
        (original, others) ->
            others.forEach(copy -> identities.put(copy.subject(), identify(original.subject()))));
  }

  public Identity identify(Path subject) {
    Identity known = identities.getOrDefault(subject, plain.get(subject));
    return known != null ? known : named(subject);
  }

  /** Each piece of work once: the tutor's own copy, where that is there. */
  public List<Pair> originals() {
    return List.copyOf(copies.keySet());
  }

  /** The work as the student last left it. An answer is paired with the tutor's own reference. */
  public Pair latest(Pair original) {
    Pair newest =
        copies.getOrDefault(original, List.of()).stream()
            .filter(copy -> isWorkedOn(copy, original))
            .max(Comparator.comparing(copy -> timeOf(copy.subject())))
            .orElse(original);
    return original.mode() == Pair.Mode.ANSWER && !isHandedBack(original)
        ? new Pair(Pair.Mode.ANSWER, newest.subject(), original.partner())
        : newest;
  }

  /** Who handed a text in to Moodle or, for a copy that came back in another way, its original. */
  public Optional<Submitter> moodleSender(Path subject) {
    Stream<Path> originals =
        copies.entrySet().stream()
            .filter(work -> work.getValue().contains(pairs.get(subject)))
            .map(work -> work.getKey().subject());
    return Stream.concat(Stream.of(subject), originals)
        .flatMap(file -> Submitter.of(file).stream())
        .filter(Submitter::isFromMoodle)
        .findFirst();
  }

  /** The same for two spellings of one name. */
  @Internal
  public static String key(String name) {
    return FileName.fold(name).replace('_', ' ');
  }

  private void add(Pair pair) {
    copies.put(pair, new ArrayList<>());
    plain.put(pair.subject(), named(pair.subject()));
  }

  private void tellApart() {
    Namesakes namesakes = new Namesakes(plain, this::isImportedCopy);
    plain.keySet().forEach(work -> identities.put(work, namesakes.identify(work)));
    nameFurtherFiles();
  }

  /** A student who hands in two files has two pieces of work: "Essay" and "Essay (plan)". */
  private void nameFurtherFiles() {
    Set<List<?>> seen = new HashSet<>();
    List<Path> works =
        plain.keySet().stream()
            .sorted(
                Comparator.comparing((Path work) -> !pairs.containsKey(work))
                    .thenComparing(work -> Submitter.of(work).map(Submitter::part).orElse(""))
                    .thenComparing(Comparator.naturalOrder()))
            .toList();
    for (Path work : works) {
      Submitter sender = Submitter.of(work).orElse(null);
      Identity identity = identify(work);
      if (sender != null && !seen.add(List.of(identity, sender.account(), sender.folder()))) {
        String part = (sender.part().isEmpty() ? sender.withPartOf(work) : sender).part();
        identities.put(
            work, new Identity(identity.student(), identity.assignment() + " (" + part + ")"));
      }
    }
  }

  /** A handout that has lost its sealed file, or a second copy beside a pair, is no more work. */
  private static boolean isWaiting(Path file, List<Pair> pairs) {
    FileName name = FileName.of(file).orElseThrow();
    return name.role() != FileName.Role.REVISED
        && name.role() != FileName.Role.REFERENCE
        && !Handout.holds(file)
        && pairs.stream()
            .map(Pair::subject)
            .filter(subject -> Objects.equals(subject.getParent(), file.getParent()))
            .noneMatch(
                subject ->
                    FileName.of(subject)
                        .filter(name::hasSameStem)
                        .filter(other -> other.student().equals(name.student()))
                        .isPresent());
  }

  private boolean isImportedCopy(Path one, Path other) {
    return FileName.hasExtension(one, "txt") != FileName.hasExtension(other, "txt")
        && Overlap.isCopy(textsOf(one).marked, textsOf(other).marked);
  }

  /** A handout carries the name that its student was told apart by, or else the plain one. */
  private Optional<Pair> originalOf(Pair copy) {
    Identity named = identify(copy.subject());
    return copies.keySet().stream()
        .filter(original -> original.mode() == copy.mode())
        .filter(
            original ->
                isSame(named, identify(original.subject()))
                    || isSame(named, Objects.requireNonNull(plain.get(original.subject()))))
        .filter(
            original ->
                (copy.mode() == Pair.Mode.ANSWER && !isHandedBack(original))
                    || Overlap.isSameText(textsOf(copy).marked, textsOf(original).marked))
        .max(
            Comparator.comparing((Pair original) -> accountOf(original).equals(accountOf(copy)))
                .thenComparingInt(original -> sharedFolders(original, copy))
                .thenComparingDouble(
                    original -> Overlap.of(textsOf(copy).marked, textsOf(original).marked)));
  }

  private boolean isWorkedOn(Pair copy, Pair original) {
    Texts own = textsOf(copy);
    if (copy.mode() == Pair.Mode.REVISION) {
      return !own.now.equals(own.marked);
    }
    // The tutor may have saved a later answer over the first.
    return !own.now.equals(textsOf(original).now)
        && timeOf(copy.subject()).plus(SAME_TIME).isAfter(timeOf(original.subject()));
  }

  private Texts textsOf(Path subject) {
    return textsOf(pairs.getOrDefault(subject, new Pair(Pair.Mode.REVISION, subject, subject)));
  }

  private Texts textsOf(Pair pair) {
    return texts.computeIfAbsent(pair, Roster::read);
  }

  private static Texts read(Pair pair) {
    try {
      PairReader.Loaded loaded = new PairReader(Choices::toSettings).read(pair);
      String now = loaded.subject().prose().text();
      return new Texts(
          now,
          loaded.submission() instanceof Submission.HandedBack work ? work.marking().draft() : now);
    } catch (BadInputException unreadable) {
      // It is like no other text, so it stays a pair of its own, and its review says what is wrong.
      return new Texts(UUID.randomUUID().toString(), UUID.randomUUID().toString());
    }
  }

  private Identity named(Path subject) {
    return returned.containsKey(subject)
        ? returned.get(subject)
        : Project.of(subject).identify(subject);
  }

  private boolean isHandedBack(Pair pair) {
    return Source.file(pair.partner()).isSealed() || returned.containsKey(pair.subject());
  }

  private static boolean isSame(Identity one, Identity other) {
    return key(one.studentFileName()).equals(key(other.studentFileName()))
        && key(one.assignmentFileName()).equals(key(other.assignmentFileName()));
  }

  private static String accountOf(Pair pair) {
    return Submitter.of(pair.subject()).map(Submitter::account).orElse("");
  }

  private static int sharedFolders(Pair one, Pair other) {
    return (int)
        Stream.iterate(one.subject(), Objects::nonNull, Path::getParent)
            .filter(other.subject()::startsWith)
            .count();
  }

  private static Instant timeOf(Path file) {
    return Instant.ofEpochMilli(file.toFile().lastModified());
  }
}
