package emendo.cli;

import static java.util.stream.Collectors.toSet;

import emendo.report.Report;
import emendo.report.Report.Unchecked;
import emendo.report.ReviewedPair;
import emendo.report.Text;
import emendo.review.Notes;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.FileName;
import emendo.workspace.FirstPass;
import emendo.workspace.FolderProblems;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.Pairing;
import emendo.workspace.Project;
import emendo.workspace.Project.Identity;
import emendo.workspace.Roster;
import emendo.workspace.Source;
import emendo.workspace.Submitter;
import emendo.workspace.git.Branch;
import emendo.workspace.word.OtherFormat;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code check} sets out to review.
 *
 * @param branch where the drafts come from; null where they are files
 */
record CheckScope(
    List<Pair> pairs,
    Function<Pair, Loaded> reader,
    List<Unchecked> unchecked,
    List<String> problems,
    Roster roster,
    @Nullable Branch branch) {

  static CheckScope inFiles(Pairing.Found found, PairReader reader) {
    Roster roster = new Roster(found);
    Set<Path> astray = found.warnings().stream().map(FolderProblems.Problem::file).collect(toSet());
    List<Unchecked> unchecked =
        Stream.of(
                found.warnings().stream()
                    .map(
                        warning ->
                            new Unchecked(
                                WorkingFolder.show(warning.file()),
                                Submitter.of(warning.file()).isPresent()
                                    ? roster.identify(warning.file())
                                    : null,
                                warning.reason(),
                                true)),
                found.unpaired().stream()
                    .filter(file -> !FileName.isNobodysEssay(file) && !astray.contains(file))
                    .map(file -> unpaired(file, found.pairs(), roster)),
                found.imported().stream()
                    .map(
                        pair ->
                            copy(pair.subject(), "Its imported copy was reviewed in its place.")),
                found.feedback().stream()
                    .map(file -> copy(file, "Emendo wrote it as feedback. Name it to review it.")))
            .flatMap(Function.identity())
            .sorted(Comparator.comparing(Unchecked::path))
            .toList();
    return new CheckScope(found.pairs(), reader::read, unchecked, found.problems(), roster, null);
  }

  static CheckScope onBranch(Branch branch, SettingsOptions options) {
    return new CheckScope(
        branch.changed().stream().map(file -> new Pair(Pair.Mode.REVISION, file, file)).toList(),
        pair -> readChange(branch, pair.subject(), options),
        branch.added().stream()
            .map(
                file ->
                    new Unchecked(
                        WorkingFolder.show(file), null, "It is new, so it has no earlier version."))
            .toList(),
        List.of(),
        new Roster(new Pairing.Found(List.of(), List.of(), List.of(), List.of(), List.of())),
        branch);
  }

  CheckScope readBy(Function<Pair, Loaded> other) {
    return new CheckScope(pairs, other, unchecked, problems, roster, branch);
  }

  CheckScope only(Pair.Mode mode) {
    return new CheckScope(
        pairs.stream().filter(pair -> pair.mode() == mode).toList(),
        reader,
        unchecked,
        problems,
        roster,
        branch);
  }

  /**
   * For a report on students rather than files. An answer counts as it was last handed in, and an
   * essay both as it was marked and as it came back.
   */
  CheckScope withoutCopies() {
    if (branch != null) {
      return this;
    }
    Set<Pair> chosen = Set.copyOf(pairs);
    List<Pair> distinct =
        roster.originals().stream()
            .filter(chosen::contains)
            .flatMap(
                pair ->
                    pair.mode() == Pair.Mode.ANSWER
                        ? Stream.of(roster.latest(pair))
                        : Stream.of(pair, roster.latest(pair)))
            .distinct()
            .toList();
    return new CheckScope(distinct, reader, unchecked, problems, roster, branch);
  }

  /**
   * Leaves out files such as a manual's pages: plain names of no student or assignment that a pair
   * has.
   */
  CheckScope withoutStrays(List<Path> given) {
    Set<String> named = given.stream().map(WorkingFolder::show).collect(toSet());
    List<Identity> known = pairs.stream().map(Pair::subject).map(roster::identify).toList();
    Predicate<Unchecked> isStray =
        file ->
            file.identity() != null
                && Submitter.of(Path.of(file.path())).isEmpty()
                && !named.contains(file.path())
                && FileName.of(Path.of(file.path())).orElseThrow().role() == FileName.Role.PLAIN
                && Project.of(Path.of(file.path())).partnerPattern(Path.of(file.path())).isEmpty()
                && known.stream()
                    .noneMatch(
                        each ->
                            each.student().equals(file.identity().student())
                                || each.assignment().equals(file.identity().assignment()));
    return new CheckScope(
        pairs,
        reader,
        unchecked.stream().filter(isStray.negate()).toList(),
        problems,
        roster,
        branch);
  }

  /** A focus is for the student, and changes no count of errors. */
  CheckScope unfocused() {
    Function<Loaded, Loaded> whole =
        loaded -> new Loaded(loaded.subject(), loaded.partner(), loaded.submission().unfocused());
    return new CheckScope(pairs, reader.andThen(whole), unchecked, problems, roster, branch);
  }

  Reviews review() {
    return Reviews.run(pairs, problems, reader);
  }

  Report report(Reviews reviews) {
    return new Report(
        reviews.done().stream().map(this::shown).toList(),
        reviews.failures().stream().map(this::identified).toList(),
        unchecked);
  }

  private Report.Failure identified(Report.Failure failure) {
    return failure.pair() == null
        ? failure
        : new Report.Failure(
            failure.pair(),
            failure.path(),
            failure.message(),
            failure.badInput(),
            roster.identify(Path.of(failure.path()).toAbsolutePath().normalize()));
  }

  private ReviewedPair shown(Reviews.Reviewed reviewed) {
    Path subject = reviewed.pair().subject();
    return new ReviewedPair(
        text(
            branch == null ? WorkingFolder.show(subject) : branch.nameBefore(subject),
            reviewed.loaded().subject()),
        text(WorkingFolder.show(reviewed.pair().partner()), reviewed.loaded().partner()),
        roster.identify(subject),
        reviewed.findings(),
        branch != null);
  }

  private static Text text(String path, Document document) {
    return new Text(path, document.prose(), document.paragraphs());
  }

  /** The corrections stand in the file for all to read, so there is nothing to hide. */
  private static Loaded readChange(Branch branch, Path file, SettingsOptions options) {
    Settings settings = options.applyTo(Project.of(file).choices());
    Document now = FirstPass.without(Documents.read(Source.file(file)));
    Document before = FirstPass.without(branch.before(file));
    return new Loaded(
        before,
        now,
        new Submission.Revision(before.prose(), now.prose(), Notes.NONE, settings).revealed());
  }

  private static Unchecked unpaired(Path file, List<Pair> pairs, Roster roster) {
    FileName name = FileName.of(file).orElseThrow();
    boolean isEssay = name.role() == FileName.Role.PLAIN || name.role() == FileName.Role.DRAFT;
    String revision = Source.file(file).isWord() ? "tracked changes and no revision" : "revision";
    String reason =
        OtherFormat.of(file.toString())
            .map(format -> format.advice("It"))
            .or(
                () ->
                    Project.of(file)
                        .partnerPattern(file)
                        .map(pattern -> "It has no partner in " + pattern + "."))
            .or(() -> rival(file, name, pairs))
            .orElse(
                switch (name.role()) {
                  case PLAIN, DRAFT -> lacks(revision, name, "revised");
                  case REVISED -> lacks("draft", name, "draft");
                  case ANSWER -> lacks("reference", name, "reference");
                  case REFERENCE -> lacks("answer", name, "answer");
                });
    return new Unchecked(
        WorkingFolder.show(file),
        isEssay && rival(file, name, pairs).isEmpty() ? roster.identify(file) : null,
        reason);
  }

  /** A second copy, as {@code ana.txt} is beside {@code ana.draft.md}, lacks no partner. */
  private static Optional<String> rival(Path file, FileName name, List<Pair> pairs) {
    Pair.Mode mode = name.role() == FileName.Role.REFERENCE ? Pair.Mode.ANSWER : Pair.Mode.REVISION;
    boolean isPartner = mode == Pair.Mode.ANSWER || name.role() == FileName.Role.REVISED;
    return pairs.stream()
        .filter(pair -> pair.mode() == mode && name.role() != FileName.Role.ANSWER)
        .map(pair -> isPartner ? pair.partner() : pair.subject())
        .filter(other -> Objects.equals(other.getParent(), file.getParent()))
        .filter(other -> FileName.stemOf(other).equalsIgnoreCase(name.stem()))
        .map(other -> other.getFileName() + " was taken in its place.")
        .findFirst();
  }

  private static Unchecked copy(Path file, String reason) {
    return new Unchecked(WorkingFolder.show(file), null, reason);
  }

  private static String lacks(String partner, FileName name, String role) {
    return "It has no "
        + partner
        + ", such as "
        + name.stem()
        + "."
        + role
        + "."
        + name.extension()
        + ".";
  }
}
