package emendo.cli;

import emendo.correction.M2Writer;
import emendo.inference.Progress;
import emendo.review.Marking;
import emendo.review.Reviewer;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.workspace.FileName;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.TextFiles;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Turns a tutor's marking into a corpus. */
@Command(
    name = "export",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Write drafts with their corrections and your notes as M2, for 'emendo train'.")
final class ExportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private PairOptions pairs;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE.m2",
      description = "Write to this file (default: standard output).")
  private @Nullable Path output;

  @Mixin private SettingsOptions settings;

  @Override
  public Integer call() {
    if (output != null && !FileName.hasExtension(output, "m2")) {
      throw new BadInputException("--output takes a file whose name ends in .m2.");
    }
    Pairing.Found found = pairs.find();
    PairReader reader = pairs.reader(settings::applyTo);
    StringBuilder m2 = new StringBuilder();
    PrintWriter err = spec.commandLine().getErr();
    int status;
    try (Reviewer reviewer = new Reviewer(Progress.NONE)) {
      status =
          EachPair.run(
              found.pairs().stream().filter(pair -> pair.mode() == Pair.Mode.REVISION).toList(),
              found.problems(),
              err,
              pair -> {
                Marking marking = mark(reader.read(pair).submission(), reviewer);
                // An untouched revision would teach that its mistakes are good English.
                if (marking.marks().isEmpty()) {
                  EachPair.mentionUnmarked(pair.subject(), err);
                } else {
                  m2.append(M2Writer.write(marking.draft(), marking.corrections()));
                }
              });
      EachPair.mentionUnmarked(found, err);
    }
    if (output == null) {
      spec.commandLine().getOut().print(m2);
    } else if (!m2.isEmpty()) {
      TextFiles.replace(output, m2.toString());
    }
    return status;
  }

  private static Marking mark(Submission submission, Reviewer reviewer) {
    if (!(submission instanceof Submission.Revision pair)) {
      throw new BadInputException("Its marking is sealed. Export from the tutor's own copy.");
    }
    Marking marking = reviewer.mark(pair, Cancellation.NEVER);
    if (marking.unrelated()) {
      throw new BadInputException(
          "The draft and its revision seem unrelated, so they were left out.");
    }
    return marking;
  }
}
