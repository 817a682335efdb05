package emendo.cli;

import emendo.inference.Progress;
import emendo.report.Inert;
import emendo.review.Reviewer;
import emendo.workspace.Choices;
import emendo.workspace.Handout;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.Roster;
import emendo.workspace.Setting;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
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
      description =
          "Where the students' folders go. New work is added, and no student's edit is lost.")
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
    Pairing.Found found = pairs.findOutside(output);
    Roster roster = new Roster(found);
    Messages messages = new Messages(spec.commandLine().getErr());
    Set<Handout.Result> results = EnumSet.noneOf(Handout.Result.class);
    try (Reviewer reviewer = new Reviewer(Progress.NONE)) {
      Handout handout = new Handout(output.toAbsolutePath().normalize(), reviewer);
      EachPair.mentionLeftOut(found, messages);
      EachPair.run(
          roster.originals().stream().map(roster::latest).toList(),
          found.problems(),
          messages,
          pair -> {
            Handout.Result result =
                handout.add(pair, reader.read(pair), roster.identify(pair.subject()));
            mention(result, pair.subject(), messages);
            results.add(result);
          });
      if (handout.folders().isEmpty()) {
        EachPair.mentionNothingNew(
            !results.equals(Set.of(Handout.Result.UNMARKED)), output, messages);
      }
      PrintWriter out = spec.commandLine().getOut();
      handout.folders().forEach(folder -> out.println(Inert.line(WorkingFolder.show(folder))));
    }
    return messages.status();
  }

  private static void mention(Handout.Result result, Path work, Messages messages) {
    if (result == Handout.Result.UNMARKED) {
      EachPair.mentionUnmarked(work, messages);
    } else if (result == Handout.Result.KEPT) {
      messages.remark(
          WorkingFolder.show(work)
              + " was handed back before, and has changed there since. That copy was kept. To hand it back as it is now, choose another folder.");
    }
  }
}
