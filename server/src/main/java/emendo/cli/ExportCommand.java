package emendo.cli;

import emendo.correction.M2Writer;
import emendo.inference.Progress;
import emendo.io.SafeFiles;
import emendo.report.Inert;
import emendo.review.Marking;
import emendo.review.Reviewer;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.workspace.FileName;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.Roster;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
  public Integer call() throws IOException {
    if (output != null && !FileName.hasExtension(output, "m2")) {
      throw new BadInputException("--output takes a file whose name ends in .m2.");
    }
    if (output != null && !isReplaceable(output)) {
      throw new BadInputException(
          output + " exists already, and is no M2 file. It was not changed. Choose another name.");
    }
    Pairing.Found found = pairs.find();
    PairReader reader = pairs.reader(settings::applyTo);
    StringBuilder m2 = new StringBuilder();
    Messages messages = new Messages(spec.commandLine().getErr());
    try (Reviewer reviewer = new Reviewer(Progress.NONE)) {
      EachPair.run(
          new Roster(found)
              .originals().stream().filter(pair -> pair.mode() == Pair.Mode.REVISION).toList(),
          found.problems(),
          messages,
          pair -> {
            Marking marking = mark(reader.read(pair).submission(), reviewer);
            // An untouched revision would teach that its mistakes are good English.
            if (marking.marks().isEmpty()) {
              EachPair.mentionUnmarked(pair.subject(), messages);
            } else {
              m2.append(Inert.lines(M2Writer.write(marking.draft(), marking.corrections())));
            }
          });
      EachPair.mentionLeftOut(found, messages);
    }
    if (output == null) {
      spec.commandLine().getOut().print(m2);
    } else if (m2.isEmpty()) {
      EachPair.mentionNothingNew(false, output, messages);
    } else {
      SafeFiles.replace(output, m2.toString());
    }
    return messages.status();
  }

  private static boolean isReplaceable(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return !Files.isDirectory(file);
    }
    try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
      return lines.allMatch(
          line -> line.isEmpty() || line.startsWith("S ") || line.startsWith("A "));
    }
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
