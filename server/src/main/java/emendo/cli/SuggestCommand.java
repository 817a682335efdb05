package emendo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.io.SafeFiles;
import emendo.report.Inert;
import emendo.report.Numbers;
import emendo.report.SavedReport;
import emendo.report.word.SuggestedCopy;
import emendo.review.Proofreader;
import emendo.review.Reviewer;
import emendo.suggestion.Suggestion;
import emendo.suggestion.SuggestionKey;
import emendo.suggestion.TutorHistory;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.workspace.Choices;
import emendo.workspace.ClassHistory;
import emendo.workspace.ClassHistory.Scope;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.EssayInProgress;
import emendo.workspace.FirstPass;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.Project;
import emendo.workspace.Source;
import emendo.workspace.SuggestionLog;
import emendo.workspace.UnmarkedEssays;
import emendo.workspace.word.OtherFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a first pass for each essay that is not marked yet. */
@Command(
    name = "suggest",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Write a first pass of suggested corrections for each unmarked essay, as X.revised.md.",
      "Each suggestion stands there as ⟦old→new⟧, or in Word as a tracked change by Emendo, and counts for nothing until you accept it.",
      "Run it again to bring what you have corrected and rejected to the essays that still wait."
    })
final class SuggestCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "PATH",
      description = "Essays, or folders of them (default: the current folder).")
  private List<Path> paths = new ArrayList<>();

  @Mixin private ExcludeOption exclude;

  @Mixin private SuggestionOptions suggestions;
  @Mixin private SettingsOptions settings;

  private final Set<String> notices = new LinkedHashSet<>();
  private int essays;

  @Override
  public Integer call() {
    settings.applyTo(Choices.NONE);
    suggestions.applyTo(settings.withEditors(Choices.NONE));
    List<Path> given = paths.isEmpty() ? List.of(Path.of(".")) : paths;
    Pairing.Found found = Pairing.search(given, exclude.exclusions()).withoutImportedDownloads();
    List<Pair> pairs = pairsIn(found);
    Messages messages = new Messages(spec.commandLine().getErr());
    found.problems().forEach(problem -> messages.fail(ExitStatus.BAD_INPUT, problem));
    mentionUnreadable(found, messages);
    if (pairs.isEmpty() && found.problems().isEmpty() && found.pairs().isEmpty()) {
      throw new BadInputException("No essay found. Emendo reads .md, .txt and .docx files.");
    }
    Scope scope = DraftChecks.scope(given);
    try (ProgressBar progress = new ProgressBar();
        Reviewer reviewer = new Reviewer(progress)) {
      ClassHistory history = new ClassHistory(reviewer.proofreader());
      for (Pair pair : pairs) {
        messages.attempt(pair.subject(), () -> suggest(pair, reviewer, history, scope));
      }
    }
    notices.forEach(messages::remark);
    if (essays == 0 && messages.status() == ExitStatus.OK) {
      messages.remark("Every essay is marked already, so nothing was written.");
    } else if (essays > 0) {
      messages.remark(
          "Suggestions find only some mistakes. Accept or reject them in your editor or in Word, and add your own.");
    }
    return messages.status();
  }

  private void mentionUnreadable(Pairing.Found found, Messages messages) {
    // A Word file that cannot be read is paired with itself, as a marked one is.
    PairReader reader = new PairReader(settings::applyTo);
    found.pairs().stream()
        .filter(pair -> pair.subject().equals(pair.partner()))
        .forEach(pair -> messages.attempt(pair.subject(), () -> reader.read(pair)));
    Map<Path, String> reasons = new TreeMap<>();
    for (Path file : found.unpaired()) {
      OtherFormat.of(file.toString()).ifPresent(format -> reasons.put(file, format.advice("It")));
    }
    found.warnings().forEach(warning -> reasons.put(warning.file(), warning.reason()));
    reasons.forEach(
        (file, why) -> messages.remark(WorkingFolder.show(file) + " was left out. " + why));
  }

  /** Each essay with its revision, which may not exist yet. */
  private static List<Pair> pairsIn(Pairing.Found found) {
    return Stream.concat(
            UnmarkedEssays.in(found).stream()
                .filter(file -> SavedReport.originOf(file) == SavedReport.Origin.OTHER)
                .map(
                    essay ->
                        new Pair(
                            Pair.Mode.REVISION,
                            essay,
                            UnmarkedEssays.revisionOf(essay).orElseThrow())),
            found.pairs().stream().filter(DraftChecks::hasOwnRevision))
        .sorted()
        .toList();
  }

  private void suggest(Pair pair, Reviewer reviewer, ClassHistory history, Scope scope) {
    Path path = pair.subject();
    Choices project = Project.of(path).choices();
    boolean exists = Files.exists(pair.partner());
    EssayInProgress essay =
        exists
            ? EssayInProgress.of(new PairReader(settings::applyTo).read(pair), reviewer)
            : EssayInProgress.of(Source.file(path), settings.applyTo(project));
    if (exists && !isOpenToSuggestions(pair, essay)) {
      return;
    }
    TutorHistory experience = history.forTutor(path, scope);
    Proofreader.Proposed proposed =
        reviewer
            .proofreader()
            .propose(
                essay.submission(suggestions.applyTo(settings.withEditors(project)), experience),
                Cancellation.NEVER);
    notices.addAll(proposed.notices());
    List<Suggestion> made = essay.besideMarks(proposed.suggestions());
    List<SuggestionKey> rejected = exists ? history.rejectedIn(pair, scope) : List.of();
    List<SuggestionKey> offered = write(pair.partner(), essay, made, experience);
    SuggestionLog.update(path, log -> log.withRejected(rejected).withOffered(path, offered));
    essays++;
    String count = Numbers.count(FirstPass.countIn(pair), "suggestion");
    spec.commandLine()
        .getOut()
        .println(Inert.line(WorkingFolder.show(pair.partner()) + ": " + count));
    spec.commandLine().getOut().flush();
  }

  /** Not where the tutor has finished, nor where their own tracked changes would be settled. */
  private static boolean isOpenToSuggestions(Pair pair, EssayInProgress essay) {
    return (essay.marks().isEmpty() || FirstPass.countIn(pair) > 0)
        && !(Source.file(pair.partner()).isWord()
            && !Documents.openWord(pair.partner()).revisers().isEmpty());
  }

  /** Gives what now waits in the file. */
  private static List<SuggestionKey> write(
      Path file, EssayInProgress essay, List<Suggestion> made, TutorHistory experience) {
    Document from = essay.revision();
    boolean inWord = Source.file(file).isWord();
    if (inWord != from.source().isWord()) {
      throw new BadInputException(
          "A first pass has the format of its draft, and the rule in emendo.toml asks for "
              + file.getFileName()
              + ".");
    }
    byte[] bytes =
        inWord
            ? SuggestedCopy.write(from, made.stream().map(Suggestion::edit).toList())
            : Edit.applyAll(from.prose().source(), essay.edits(made, experience)).getBytes(UTF_8);
    if (!file.equals(from.source().path())) {
      SafeFiles.create(file, bytes);
    } else if (Documents.read(Source.file(file)).prose().source().equals(from.prose().source())) {
      SafeFiles.replace(file, bytes);
    } else {
      throw new BadInputException("Its revision was changed meanwhile. Run the command again.");
    }
    return inWord
        ? made.stream().map(Suggestion::offer).toList()
        : List.copyOf(
            FirstPass.keysIn(FirstPass.without(Documents.read(Source.file(file)))).values());
  }
}
