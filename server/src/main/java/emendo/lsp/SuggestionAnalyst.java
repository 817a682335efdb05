package emendo.lsp;

import emendo.inference.Progress;
import emendo.lsp.Suggested.Undecided;
import emendo.review.Mark;
import emendo.review.Proofreader;
import emendo.review.Reveal;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.suggestion.Experience;
import emendo.suggestion.Suggestion;
import emendo.suggestion.SuggestionKey;
import emendo.suggestion.SuggestionSettings;
import emendo.suggestion.SuggestionWording;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Prose;
import emendo.workspace.Choices;
import emendo.workspace.ClassHistory;
import emendo.workspace.ClassHistory.Scope;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.EssayInProgress;
import emendo.workspace.FirstPass;
import emendo.workspace.PairReader;
import emendo.workspace.Project;
import emendo.workspace.Source;
import emendo.workspace.SuggestionLog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the suggestions for a document. It reads files and runs models, so never on the loop. */
final class SuggestionAnalyst {
  private final Reviewer reviewer;
  private final EncoderDownload download;
  private final ClassHistory history;

  /** The editor's state at one moment. {@code root} is its workspace's folder. */
  record Snapshot(Buffers buffers, Choices editorChoices, Path root) {
    Source source(DocumentId id) {
      return buffers.source(id).orElseThrow(() -> new BadInputException("The text was closed."));
    }

    Choices choices(DocumentId id) {
      Path path = id.path();
      return path == null ? editorChoices : Project.of(path).choices().over(editorChoices);
    }

    Scope scope() {
      return new Scope(List.of(), root, path -> source(DocumentId.of(path)));
    }
  }

  /**
   * A first pass.
   *
   * @param edits of the revision's source, or of the draft's where there is no revision yet
   */
  record Pass(EssayInProgress essay, List<Edit> edits, List<String> notices) {}

  SuggestionAnalyst(Progress progress, EncoderDownload download) {
    this.download = download;
    reviewer = new Reviewer(progress);
    history = new ClassHistory(reviewer.proofreader());
  }

  /** Whether a revision has had a first pass. Unless it has, nothing is offered in it. */
  static boolean wasAskedFor(Link link, Snapshot editor) {
    Path draft = link.subject().path();
    return editor.buffers.get(link.partner()).stream()
            .anyMatch(it -> !FirstPass.in(it.text()).isEmpty())
        || (draft != null && SuggestionLog.beside(draft).hasFirstPassOf(draft));
  }

  /** {@code quickly} leaves out the sources that are slow to start. */
  Suggested check(DocumentId id, Snapshot editor, boolean quickly, Cancellation cancellation) {
    Choices choices = editor.choices(id);
    SuggestionSettings wanted = choices.toSuggestionSettings();
    if (!wanted.students()) {
      throw new BadInputException(SuggestionWording.text("switched-off"));
    }
    boolean coming = wanted.encoder() && !download.start(choices).isDone();
    SuggestionSettings used =
        quickly ? wanted.withoutEncoder().withoutChat() : coming ? wanted.withoutEncoder() : wanted;
    Prose draft = Documents.read(editor.source(id)).prose();
    Path path = id.path();
    Experience experience =
        path == null ? Experience.NONE : history.forStudent(path, draft.text(), editor.scope());
    Settings settings = withoutDownloads(choices.toSettings());
    Reveal fullest = settings.corrections().reveal();
    Function<Reveal, RevisionFindings> shown =
        step ->
            (RevisionFindings)
                reviewer
                    .open()
                    .run(
                        new Submission.Unmarked(
                            draft, settings.withReveal(step, false), used, experience),
                        cancellation,
                        early -> {});
    return new Suggested.ForStudent(
        draft, shown.apply(fullest == Reveal.ANSWER ? Reveal.HINT : fullest), shown.apply(fullest));
  }

  /** Those written into the revision, and what the tutor has corrected elsewhere since. */
  Suggested.ForTutor open(Link link, Snapshot editor) {
    EssayInProgress essay = read(link, editor);
    Document revision = essay.revision();
    Prose prose = revision.prose();
    List<Undecided> open = new ArrayList<>();
    for (FirstPass.Bracketed waiting : FirstPass.waitingIn(revision)) {
      Mark mark =
          FirstPass.editOf(waiting, revision).map(edit -> describe(essay, edit)).orElse(null);
      List<SuggestionKey> offers = FirstPass.offersOf(waiting, revision);
      open.add(
          new Undecided(
              waiting.span(), waiting.original(), waiting.replacement(), offers, mark, ""));
    }
    List<Suggestion> learnt =
        reviewer.proofreader().repeat(prose, experience(link.subject(), editor));
    for (Suggestion each : essay.besideMarks(learnt)) {
      for (Edit edit : FirstPass.inSource(prose, List.of(each.edit()))) {
        String original = edit.span().of(prose.source());
        Mark mark = describe(essay, each.edit());
        open.add(
            new Undecided(
                edit.span(),
                original,
                edit.replacement(),
                List.of(each.offer()),
                mark,
                each.correctedIn()));
      }
    }
    open.sort(Comparator.comparing(Undecided::span));
    return new Suggested.ForTutor(revision, open);
  }

  /** It waits for the encoder's download, since a first pass is written once. */
  Pass firstPass(DocumentId draft, @Nullable Link link, Snapshot editor) {
    Choices choices = editor.choices(draft);
    SuggestionSettings wanted = choices.toSuggestionSettings();
    EssayInProgress essay =
        link == null
            ? EssayInProgress.of(editor.source(draft), withoutDownloads(choices.toSettings()))
            : read(link, editor);
    if (wanted.encoder()) {
      download.start(choices).join();
    }
    Experience experience = experience(draft, editor);
    Proofreader.Proposed proposed =
        reviewer.proofreader().propose(essay.submission(wanted, experience), Cancellation.NEVER);
    return new Pass(essay, essay.edits(proposed.suggestions(), experience), proposed.notices());
  }

  void freeModels() {
    reviewer.close();
  }

  private EssayInProgress read(Link link, Snapshot editor) {
    PairReader reader =
        new PairReader(
            project -> withoutDownloads(project.over(editor.editorChoices).toSettings()));
    return EssayInProgress.of(
        reader.read(link.mode(), editor.source(link.subject()), editor.source(link.partner())),
        reviewer);
  }

  private Experience experience(DocumentId draft, Snapshot editor) {
    Path path = draft.path();
    return path == null ? Experience.NONE : history.forTutor(path, editor.scope());
  }

  private @Nullable Mark describe(EssayInProgress essay, Edit edit) {
    return reviewer
        .proofreader()
        .describe(essay.revision().prose(), List.of(edit), essay.settings())
        .marks()
        .stream()
        .findFirst()
        .orElse(null);
  }

  /** Downloads are {@link EncoderDownload}'s business, which asks first where it must. */
  private static Settings withoutDownloads(Settings settings) {
    return settings.withModels(settings.models().withDownload(false));
  }
}
