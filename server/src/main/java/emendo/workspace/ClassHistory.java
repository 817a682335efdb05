package emendo.workspace;

import static java.util.Objects.requireNonNull;

import emendo.review.Proofreader;
import emendo.review.Reveal;
import emendo.review.Submission;
import emendo.suggestion.MarkedDraft;
import emendo.suggestion.Precedents;
import emendo.suggestion.SuggestionKey;
import emendo.suggestion.TutorHistory;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.PairReader.Loaded;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds what the tutor has corrected and rejected around an essay, in the files as they are now.
 */
@Internal
public final class ClassHistory {
  private static final int LONGEST_TITLE = 60;

  private final Proofreader proofreader;
  private final Map<Pair, Known> known = new HashMap<>();
  private List<MarkedDraft> lastLessons = List.of();
  private Precedents lastPrecedents = Precedents.NONE;

  /**
   * Where to look besides an essay's own folder and project.
   *
   * @param folders that the user named, with all that is below them
   * @param root the working folder: within it, a folder beside the essay's counts too if the same
   *     student has work there
   * @param sources gives a file's text from an editor, or else from the disk
   */
  public record Scope(List<Path> folders, Path root, Function<Path, Source> sources) {}

  /**
   * What one pair teaches.
   *
   * @param rejected suggestions that are gone from its revision and were not accepted
   * @param hidden whether the tutor keeps its answers from the student
   */
  private record Decisions(MarkedDraft marked, List<SuggestionKey> rejected, boolean hidden) {
    Decisions unfinished() {
      return new Decisions(marked.unfinished(), rejected, hidden);
    }
  }

  private record Known(List<?> version, Optional<Decisions> lesson) {}

  public ClassHistory(Proofreader proofreader) {
    this.proofreader = proofreader;
  }

  public synchronized TutorHistory forTutor(Path essay, Scope scope) {
    return experience(essay, pairsAround(essay, scope), scope, lesson -> true);
  }

  /**
   * The student's own work where it can be told apart. A copy of a text learns no hidden answer.
   */
  public synchronized TutorHistory forStudent(Path essay, String text, Scope scope) {
    List<Pair> all = pairsAround(essay, scope);
    String student = studentOf(essay);
    List<Pair> own =
        all.stream().filter(pair -> studentOf(pair.subject()).equals(student)).toList();
    return experience(
        essay,
        own.isEmpty() ? all : own,
        scope,
        lesson -> !lesson.hidden || !lesson.marked.isMostlyIn(text));
  }

  /** Those that the tutor took out by hand or in Word, which no command has seen. */
  public synchronized List<SuggestionKey> rejectedIn(Pair pair, Scope scope) {
    return lesson(pair, SuggestionLog.beside(pair.subject()), scope)
        .map(Decisions::rejected)
        .orElse(List.of());
  }

  private TutorHistory experience(
      Path essay, List<Pair> pairs, Scope scope, Predicate<Decisions> usable) {
    Map<Path, SuggestionLog> logs = new HashMap<>();
    Function<Path, SuggestionLog> logBeside =
        file -> logs.computeIfAbsent(Folders.of(file), folder -> SuggestionLog.beside(file));
    List<Decisions> lessons =
        pairs.stream()
            .flatMap(
                pair ->
                    lesson(pair, logBeside.apply(pair.subject()), scope)
                        .map(it -> pair.subject().equals(essay) ? it.unfinished() : it)
                        .stream())
            .filter(usable)
            .toList();
    List<MarkedDraft> marked =
        lessons.stream().map(Decisions::marked).filter(it -> !it.corrections().isEmpty()).toList();
    if (!marked.equals(lastLessons)) {
      lastPrecedents = Precedents.learn(marked);
      lastLessons = marked;
    }
    Set<SuggestionKey> rejected = new HashSet<>(logBeside.apply(essay).rejected());
    logs.values().forEach(log -> rejected.addAll(log.rejected()));
    lessons.forEach(lesson -> rejected.addAll(lesson.rejected));
    // Making the correction after all takes a rejection back.
    rejected.removeIf(lastPrecedents::includes);
    return new TutorHistory(lastPrecedents, rejected);
  }

  private static List<Pair> pairsAround(Path essay, Scope scope) {
    Path home = Folders.of(essay);
    List<Path> trees = new ArrayList<>(scope.folders);
    Project.fileFor(home).map(Folders::of).ifPresent(trees::add);
    List<Path> folders = new ArrayList<>(List.of(home));
    Path above = home.getParent();
    if (above != null && above.startsWith(scope.root.toAbsolutePath().normalize())) {
      String stem = FileName.fold(FileName.stemOf(essay));
      Folders.filesIn(above).stream()
          .filter(
              folder ->
                  Folders.filesIn(folder).stream()
                      .anyMatch(file -> FileName.fold(FileName.stemOf(file)).equals(stem)))
          .forEach(folders::add);
    }
    Pairing.Found near = Pairing.search(folders, Files::isDirectory);
    Pairing.Found far = Pairing.search(trees, path -> false);
    List<Pair> pairs =
        Stream.concat(near.pairs().stream(), far.pairs().stream())
            .filter(pair -> pair.mode() == Pair.Mode.REVISION)
            .distinct()
            .sorted()
            .toList();
    return new Roster(near.with(pairs, List.of())).originals();
  }

  private Optional<Decisions> lesson(Pair pair, SuggestionLog log, Scope scope) {
    Source draft = scope.sources.apply(pair.subject());
    Source revision = scope.sources.apply(pair.partner());
    List<SuggestionKey> offered = log.offeredIn(pair.subject());
    List<?> version =
        List.of(
            draft,
            revision,
            offered,
            Stream.of(pair.subject(), pair.partner(), NotesFile.beside(pair.subject()).path())
                .map(file -> List.of(file.toFile().lastModified(), file.toFile().length()))
                .toList());
    Known last = known.get(pair);
    if (last == null || !last.version.equals(version)) {
      last = new Known(version, read(draft, revision, offered));
      known.put(pair, last);
    }
    return last.lesson;
  }

  /** A pair that cannot be read teaches nothing, and its own review says why. */
  private Optional<Decisions> read(Source draft, Source revision, List<SuggestionKey> offered) {
    try {
      Loaded loaded = new PairReader(Choices::toSettings).read(Pair.Mode.REVISION, draft, revision);
      Submission pair = loaded.submission();
      Reveal reveal =
          pair instanceof Submission.HandedBack work
              ? work.marking().reveal()
              : pair.settings().corrections().reveal();
      return proofreader
          .lesson(pair, titleOf(loaded.subject()))
          .map(
              marked ->
                  new Decisions(
                      marked, rejected(loaded.partner(), offered), reveal != Reveal.ANSWER))
          .map(lesson -> FirstPass.countIn(loaded.partner()) > 0 ? lesson.unfinished() : lesson);
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }

  private static List<SuggestionKey> rejected(Document revision, List<SuggestionKey> offered) {
    return offered.isEmpty() || revision.source().isSealed()
        ? List.of()
        : SuggestionKey.standingIn(FirstPass.accepted(revision), offered);
  }

  /** Its heading, or else its file's name. */
  private static String titleOf(Document draft) {
    String first = draft.prose().text().strip().split("\\R\\s*\\R", 2)[0].strip();
    Path path = requireNonNull(draft.source().path());
    boolean isHeading =
        first.length() <= LONGEST_TITLE
            && first.length() < draft.prose().text().strip().length()
            && first.matches("(?!Dear |Hi |Hello )\\p{L}.*[^.,:;]");
    return isHeading ? first : FileName.stemOf(path);
  }

  private static String studentOf(Path essay) {
    return Roster.key(Project.of(essay).identify(essay).student());
  }
}
