package emendo.cli;

import emendo.report.Inert;
import emendo.report.Report;
import emendo.review.Reveal;
import emendo.text.BadInputException;
import emendo.workspace.Choices;
import emendo.workspace.Pair;
import emendo.workspace.git.Branch;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Reviews files and reports on them. */
@Command(
    name = "check",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Review the pairs in some files or folders.",
      "X.draft.md (or X.md) pairs with X.revised.md, and X.answer.md or X.answer.NAME.md with X.reference.md.",
      "Text and Word files pair alike, and a Word file with tracked changes needs no partner."
    },
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:The review ran.",
      "1:It ran, and failed --max-findings or --min-coverage.",
      "2:Bad usage or input.",
      "3:It could not run: a model is missing, say."
    })
final class CheckCommand implements Callable<Integer> {
  /** The two kinds of work. */
  enum Only {
    CORRECTIONS,
    QUESTIONS
  }

  @Spec private CommandSpec spec;
  @Mixin private PairOptions pairs;

  @Option(
      names = "--base",
      paramLabel = "REF",
      description = "Explain what has been corrected since a git revision.")
  private @Nullable String base;

  @Option(
      names = "--only",
      paramLabel = "corrections|questions",
      description = "Review one kind of pair alone.")
  private @Nullable Only only;

  @Option(
      names = "--suggest",
      description =
          "Suggest corrections for the drafts that nobody has marked: hints, and with --reveal answer the words.")
  private boolean suggest;

  @Mixin private OutputOptions output;
  @Mixin private Gates gates;
  @Mixin private SettingsOptions settings;
  @Mixin private SuggestionOptions suggestions;

  @Override
  public Integer call() throws IOException {
    gates.validate();
    if (suggest && (base != null || output.isAboutStudents())) {
      throw new BadInputException(
          "Suggestions are nobody's marking, so --suggest goes with no page, spreadsheet or --base.");
    }
    // A mistake in an option is said once, and not once for each pair.
    settings.applyTo(Choices.NONE);
    CheckScope work = base == null ? inFiles() : onBranch(base);
    output.validate(work);

    Reviews reviews = (output.isGradesAlone() ? work.unfocused() : work).review();
    Report report = work.report(reviews);
    PrintWriter err = spec.commandLine().getErr();
    Messages messages = new Messages(err);
    try {
      output.write(report, spec.commandLine().getOut());
      output.finish(report, messages, err);
    } finally {
      reviews.printFailures(err);
    }
    if (base == null) {
      EachPair.mentionSuggestions(work.pairs(), messages);
    }
    gates.breaches(report).forEach(breach -> messages.fail(ExitStatus.TOO_MANY_FINDINGS, breach));
    return Math.max(reviews.status(), messages.status());
  }

  private CheckScope inFiles() {
    CheckScope all =
        suggest
            ? new DraftChecks(
                    settings,
                    suggestions,
                    pairs.paths(),
                    output.isJson() ? Reveal.ANSWER : Reveal.HINT)
                .addTo(pairs.find(), pairs.reader(settings::applyTo))
            : CheckScope.inFiles(pairs.find(), pairs.reader(settings::applyTo));
    CheckScope chosen =
        only == null
            ? all
            : all.only(only == Only.CORRECTIONS ? Pair.Mode.REVISION : Pair.Mode.ANSWER);
    CheckScope work = output.isAboutStudents() ? chosen.withoutCopies() : chosen;
    if (!work.pairs().isEmpty() || !work.problems().isEmpty() || isWaitingClass(work)) {
      // The class page lists every text, since a whole assignment may be waiting to be marked.
      return output.isPage() || work.pairs().isEmpty() ? work : work.withoutStrays(pairs.paths());
    }
    if (!all.pairs().isEmpty()) {
      throw new BadInputException("No pair found of the kind that --only asks for.");
    }
    List<Report.Unchecked> causes =
        work.unchecked().stream()
            .filter(file -> file.warning() || work.unchecked().size() == 1)
            .toList();
    String why =
        causes.isEmpty()
            ? "X.draft.md (or X.md) pairs with X.revised.md, and X.answer.md with X.reference.md."
            : causes.stream()
                .map(file -> file.path() + ": " + file.reason())
                .collect(Collectors.joining(" "));
    throw new BadInputException(
        Inert.line(
            "No pair found. "
                + why
                + " Other names need --draft and --revised, or --reference and --answer."
                + (suggest ? "" : " To check a draft that has no revision, add --suggest.")));
  }

  /** A class in which nothing is marked yet has a report too: it says who is waiting. */
  private boolean isWaitingClass(CheckScope work) {
    return (output.isPage() || output.isSpreadsheet())
        && only == null
        && pairs.paths().stream().anyMatch(Files::isDirectory)
        && work.unchecked().stream().anyMatch(file -> !file.warning());
  }

  private CheckScope onBranch(String revision) {
    if (!pairs.named().isEmpty() || only == Only.QUESTIONS) {
      throw new BadInputException(
          "--base finds corrections in the files that git tracks. It takes paths, but no named pair and no --only questions.");
    }
    return CheckScope.onBranch(new Branch(revision, pairs.paths(), pairs.excluded()), settings);
  }
}
