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
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.Pairing;
import emendo.workspace.Project;
import emendo.workspace.Project.Identity;
import emendo.workspace.Source;
import emendo.workspace.git.Branch;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code check} sets out to review.
 *
 * @param branch where the drafts come from; null where they are files
 */
record Work(
    List<Pair> pairs,
    Function<Pair, Loaded> reader,
    List<Unchecked> unchecked,
    List<String> problems,
    @Nullable Branch branch) {
  private static final Pattern NOBODYS_ESSAY =
      Pattern.compile("(?i)readme|licen[cs]e|changelog|contributing");

  static Work inFiles(Pairing.Found found, PairReader reader) {
    List<Unchecked> unchecked =
        found.unpaired().stream()
            .filter(file -> !NOBODYS_ESSAY.matcher(FileName.stemOf(file)).matches())
            .map(Work::unpaired)
            .toList();
    return new Work(found.pairs(), reader::read, unchecked, found.problems(), null);
  }

  static Work onBranch(Branch branch, SettingsOptions options) {
    return new Work(
        branch.changed().stream().map(file -> new Pair(Pair.Mode.REVISION, file, file)).toList(),
        pair -> readChange(branch, pair.subject(), options),
        branch.added().stream()
            .map(
                file ->
                    new Unchecked(
                        WorkingFolder.show(file), null, "It is new, so it has no earlier version."))
            .toList(),
        List.of(),
        branch);
  }

  Work only(Pair.Mode mode) {
    return new Work(
        pairs.stream().filter(pair -> pair.mode() == mode).toList(),
        reader,
        unchecked,
        problems,
        branch);
  }

  /**
   * Leaves out files such as a manual's pages: plain names of no student or assignment that a pair
   * has.
   */
  Work withoutStrays(List<Path> given) {
    Set<String> named = given.stream().map(WorkingFolder::show).collect(toSet());
    List<Identity> known = pairs.stream().map(Pair::subject).map(Work::identify).toList();
    Predicate<Unchecked> isStray =
        file ->
            file.identity() != null
                && !named.contains(file.path())
                && FileName.of(Path.of(file.path())).orElseThrow().role() == FileName.Role.PLAIN
                && known.stream()
                    .noneMatch(
                        each ->
                            each.student().equals(file.identity().student())
                                || each.assignment().equals(file.identity().assignment()));
    return new Work(
        pairs, reader, unchecked.stream().filter(isStray.negate()).toList(), problems, branch);
  }

  Reviews review() {
    return Reviews.run(pairs, problems, reader);
  }

  Report report(Reviews reviews) {
    return new Report(
        reviews.done().stream().map(this::shown).toList(), reviews.failures(), unchecked);
  }

  private ReviewedPair shown(Reviews.Reviewed reviewed) {
    Path subject = reviewed.pair().subject();
    return new ReviewedPair(
        text(
            branch == null ? WorkingFolder.show(subject) : branch.nameBefore(subject),
            reviewed.loaded().subject()),
        text(WorkingFolder.show(reviewed.pair().partner()), reviewed.loaded().partner()),
        identify(subject),
        reviewed.findings(),
        branch != null);
  }

  private static Identity identify(Path subject) {
    return Project.of(subject).identify(subject);
  }

  private static Text text(String path, Document document) {
    return new Text(path, document.prose(), null);
  }

  /** The corrections stand in the file for all to read, so there is nothing to hide. */
  private static Loaded readChange(Branch branch, Path file, SettingsOptions options) {
    Settings settings = options.applyTo(Project.of(file).choices());
    Document now = Documents.read(Source.file(file));
    Document before = branch.before(file);
    return new Loaded(
        before,
        now,
        new Submission.Revision(before.prose(), now.prose(), Notes.NONE, settings).revealed());
  }

  private static Unchecked unpaired(Path file) {
    FileName name = FileName.of(file).orElseThrow();
    String path = WorkingFolder.show(file);
    return switch (name.role()) {
      case PLAIN, DRAFT -> new Unchecked(path, identify(file), lacks("revision", name, "revised"));
      case REVISED -> new Unchecked(path, null, lacks("draft", name, "draft"));
      case ANSWER -> new Unchecked(path, null, lacks("reference", name, "reference"));
      case REFERENCE -> new Unchecked(path, null, lacks("answer", name, "answer"));
    };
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
