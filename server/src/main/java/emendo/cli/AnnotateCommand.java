package emendo.cli;

import static java.util.stream.Collectors.toMap;

import emendo.cli.Reviews.Reviewed;
import emendo.inference.Progress;
import emendo.io.SafeFiles;
import emendo.report.Inert;
import emendo.report.word.AnnotatedCopy;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.text.BadInputException;
import emendo.workspace.Choices;
import emendo.workspace.FileName;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.Project;
import emendo.workspace.Roster;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Gives students their feedback in Word. */
@Command(
    name = "annotate",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Write Word files with each correction as a tracked change and a comment.",
      "With --reveal place, type or hint, and for answers, they hold comments alone."
    })
final class AnnotateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private PairOptions pairs;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR|FILE.docx|FILE.zip",
      description =
          "Write DIR/STUDENT/ASSIGNMENT.docx, one file for one pair, or the feedback zip for Moodle. New work is added, and no edit is lost.")
  private Path output = Path.of("");

  @Mixin private SettingsOptions settings;

  private @Nullable FeedbackZip zip;
  private final Reviewer reviewer = new Reviewer(Progress.NONE);
  private boolean anyWritten;

  @Override
  public Integer call() {
    settings.applyTo(Choices.NONE);
    Pairing.Found found = pairs.findOutside(output);
    Roster roster = new Roster(found);
    List<Pair> chosen = roster.originals().stream().map(roster::latest).toList();
    if (FeedbackZip.isOne(output)) {
      zip = new FeedbackZip(output, roster, chosen);
    } else {
      validate(chosen);
    }
    PairReader reader = pairs.reader(settings::applyTo);
    Reviews reviews =
        Reviews.run(chosen, found.problems(), pair -> AnnotatedCopy.prepare(reader.read(pair)));
    PrintWriter err = spec.commandLine().getErr();
    Messages messages = new Messages(err);
    reviews.printFailures(err);
    EachPair.mentionLeftOut(found, messages);
    if (reviews.done().isEmpty() && !reviews.failures().isEmpty()) {
      return reviews.status();
    }
    Map<Pair, Reviewed> done = reviews.done().stream().collect(toMap(Reviewed::pair, each -> each));
    StudentFiles files = new StudentFiles(output, "docx");
    EachPair.run(
        chosen.stream().filter(done::containsKey).toList(),
        List.of(),
        messages,
        pair ->
            write(
                Objects.requireNonNull(done.get(pair)),
                roster.identify(pair.subject()),
                files,
                messages));
    if (zip != null && zip.save() > 0) {
      announce(output);
    }
    if (!anyWritten) {
      EachPair.mentionNothingNew(
          !reviews.done().stream().allMatch(AnnotateCommand::isUnmarked), output, messages);
    }
    return Math.max(messages.status(), reviews.status());
  }

  private void validate(List<Pair> chosen) {
    if (isOneFile() && chosen.size() > 1) {
      throw new BadInputException(
          "There are " + chosen.size() + " pairs, so --output takes a folder.");
    }
    if (Files.isRegularFile(output)) {
      throw new BadInputException(
          output + " exists already, and was not changed. Choose another name.");
    }
  }

  private boolean isOneFile() {
    return FileName.hasExtension(output, "docx");
  }

  private void write(
      Reviewed reviewed, Project.Identity identity, StudentFiles files, Messages messages) {
    if (isUnmarked(reviewed)) {
      EachPair.mentionUnmarked(reviewed.pair().subject(), messages);
      return;
    }
    byte[] content =
        AnnotatedCopy.write(reviewed.loaded(), reviewed.findings(), identity, reviewer);
    if (zip != null) {
      zip.add(reviewed.pair().subject(), "docx", content, messages);
      return;
    }
    Path file = isOneFile() ? output : files.next(identity);
    SentWordFile sent = new SentWordFile(file);
    if (!Files.exists(file) || !sent.isCopyOf(reviewed.loaded().subject().prose().text())) {
      SafeFiles.create(file, content);
      announce(file);
    } else if (!sent.isSameAs(content)) {
      messages.remark(
          file
              + " exists already with other marking or edits, and was kept. Delete it to renew it.");
    }
  }

  private void announce(Path file) {
    anyWritten = true;
    spec.commandLine().getOut().println(Inert.line(WorkingFolder.show(file)));
  }

  /** A paragraph that was split is no correction, and is marking all the same. */
  private static boolean isUnmarked(Reviewed reviewed) {
    return reviewed.findings() instanceof RevisionFindings essay
        && !reviewed.loaded().subject().prose().isBeforeTrackedChanges()
        && !essay.unrelated()
        && essay.isEmpty();
  }
}
