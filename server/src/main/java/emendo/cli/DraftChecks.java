package emendo.cli;

import static emendo.text.LearnerText.SUGGESTIONS;

import emendo.inference.Progress;
import emendo.review.Reveal;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.review.Submission;
import emendo.suggestion.SuggestionSettings;
import emendo.text.BadInputException;
import emendo.workspace.Choices;
import emendo.workspace.ClassHistory;
import emendo.workspace.ClassHistory.Scope;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.Pairing;
import emendo.workspace.Project;
import emendo.workspace.Setting;
import emendo.workspace.Source;
import emendo.workspace.UnmarkedEssays;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What {@code check --suggest} adds to a check: suggestions for the essays that are not marked. */
final class DraftChecks {
  private final SettingsOptions settings;
  private final SuggestionOptions suggestions;
  private final Scope scope;
  private final Reveal usual;
  private final Reviewer reviewer = new Reviewer(Progress.NONE);
  private final ClassHistory history = new ClassHistory(reviewer.proofreader());

  /** {@code usual} is how much is shown unless a setting or an option says otherwise. */
  DraftChecks(
      SettingsOptions settings, SuggestionOptions suggestions, List<Path> given, Reveal usual) {
    suggestions.applyTo(settings.withEditors(Choices.NONE));
    this.settings = settings;
    this.suggestions = suggestions;
    this.usual = usual;
    scope = scope(given);
  }

  static Scope scope(List<Path> given) {
    return new Scope(given.stream().filter(Files::isDirectory).toList(), Path.of(""), Source::file);
  }

  static boolean hasOwnRevision(Pair pair) {
    return pair.mode() == Pair.Mode.REVISION
        && !pair.subject().equals(pair.partner())
        && !Source.file(pair.partner()).isSealed();
  }

  /** An unmarked essay is paired with itself. */
  CheckScope addTo(Pairing.Found found, PairReader reader) {
    Set<Path> unmarked = new HashSet<>(UnmarkedEssays.in(found));
    List<Pair> pairs = new ArrayList<>();
    for (Pair pair : found.pairs()) {
      if (hasOwnRevision(pair) && isUntouched(pair, reader)) {
        unmarked.add(pair.subject());
      } else {
        pairs.add(pair);
      }
    }
    unmarked.forEach(essay -> pairs.add(new Pair(Pair.Mode.REVISION, essay, essay)));
    List<Path> others = found.unpaired().stream().filter(file -> !unmarked.contains(file)).toList();
    return CheckScope.inFiles(found.with(pairs.stream().sorted().toList(), others), reader)
        .readBy(
            pair -> unmarked.contains(pair.subject()) ? read(pair.subject()) : reader.read(pair));
  }

  private boolean isUntouched(Pair pair, PairReader reader) {
    try {
      return reviewer.review(reader.read(pair).submission()) instanceof RevisionFindings findings
          && findings.isEmpty();
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  private synchronized Loaded read(Path essay) {
    Choices project = Project.of(essay).choices();
    Choices choices = settings.withEditors(project);
    SuggestionSettings chosen = suggestions.applyTo(choices);
    if (!chosen.students()) {
      throw new BadInputException(SUGGESTIONS.of("switched-off"));
    }
    Document draft = Documents.read(Source.file(essay));
    return new Loaded(
        draft,
        draft,
        new Submission.Unmarked(
            draft.prose(),
            settings.applyTo(
                project.with(
                    Setting.REVEAL,
                    choices
                        .get(Setting.REVEAL)
                        .filter(step -> step != Reveal.ANSWER)
                        .orElse(usual))),
            chosen,
            history.forStudent(essay, draft.prose().text(), scope)));
  }
}
