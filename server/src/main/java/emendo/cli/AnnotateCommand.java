package emendo.cli;

import static java.util.stream.Collectors.toMap;

import emendo.cli.Reviews.Reviewed;
import emendo.report.Inert;
import emendo.report.word.AnnotatedCopy;
import emendo.text.BadInputException;
import emendo.workspace.Choices;
import emendo.workspace.FileName;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.Project;
import emendo.workspace.TextFiles;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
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
      paramLabel = "DIR|FILE.docx",
      description =
          "Write DIR/STUDENT/ASSIGNMENT.docx, or this file for one pair. No file is replaced.")
  private Path output = Path.of("");

  @Mixin private SettingsOptions settings;

  @Override
  public Integer call() {
    settings.applyTo(Choices.NONE);
    Pairing.Found found = pairs.find();
    validate(found);
    PairReader reader = pairs.reader(settings::applyTo);
    Reviews reviews =
        Reviews.run(
            found.pairs(), found.problems(), pair -> AnnotatedCopy.prepare(reader.read(pair)));
    PrintWriter err = spec.commandLine().getErr();
    reviews.printFailures(err);
    EachPair.mentionUnmarked(found, err);
    if (reviews.done().isEmpty() && !reviews.failures().isEmpty()) {
      return reviews.status();
    }
    Map<Pair, Reviewed> done = reviews.done().stream().collect(toMap(Reviewed::pair, each -> each));
    StudentFiles files = new StudentFiles(output, "docx");
    int status =
        EachPair.run(
            found.pairs().stream().filter(done::containsKey).toList(),
            List.of(),
            err,
            pair -> write(Objects.requireNonNull(done.get(pair)), files));
    return Math.max(status, reviews.status());
  }

  private void validate(Pairing.Found found) {
    if (isOneFile() && found.pairs().size() > 1) {
      throw new BadInputException(
          "There are " + found.pairs().size() + " pairs, so --output takes a folder.");
    }
    if (Files.isRegularFile(output)) {
      throw new BadInputException(
          output + " exists already, and was not changed. Choose another name.");
    }
  }

  private boolean isOneFile() {
    return FileName.hasExtension(output, "docx");
  }

  private void write(Reviewed reviewed, StudentFiles files) {
    Path subject = reviewed.pair().subject();
    Project.Identity identity = Project.of(subject).identify(subject);
    Path file = isOneFile() ? output : files.next(identity);
    TextFiles.create(file, AnnotatedCopy.write(reviewed.loaded(), reviewed.findings(), identity));
    spec.commandLine().getOut().println(Inert.line(WorkingFolder.show(file)));
  }
}
