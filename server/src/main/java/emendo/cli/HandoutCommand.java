package emendo.cli;

import emendo.inference.Progress;
import emendo.report.Inert;
import emendo.review.Reviewer;
import emendo.workspace.Choices;
import emendo.workspace.Handout;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.Setting;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Hands marked work back. */
@Command(
    name = "handout",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Write one folder for each student, with their own marked work to correct.")
final class HandoutCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private PairOptions pairs;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "Where the students' folders go. No file is replaced.")
  private Path output = Path.of("");

  @Option(
      names = "--one-more",
      description = "Let a student ask for one step more than --reveal shows.")
  private boolean oneMore;

  @Mixin private SettingsOptions settings;

  @Override
  public Integer call() {
    settings.applyTo(Choices.NONE);
    PairReader reader =
        pairs.reader(
            project -> settings.applyTo(oneMore ? project.with(Setting.ONE_MORE, true) : project));
    Pairing.Found found = pairs.find();
    Path root = output.toAbsolutePath().normalize();
    PrintWriter err = spec.commandLine().getErr();
    try (Reviewer reviewer = new Reviewer(Progress.NONE)) {
      Handout handout = new Handout(root, reviewer);
      int status =
          EachPair.run(
              found.pairs(), found.problems(), err, pair -> handout.add(pair, reader.read(pair)));
      EachPair.mentionUnmarked(found, err);
      handout
          .folders()
          .forEach(
              folder ->
                  spec.commandLine().getOut().println(Inert.line(WorkingFolder.show(folder))));
      return status;
    }
  }
}
