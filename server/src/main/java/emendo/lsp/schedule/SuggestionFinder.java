package emendo.lsp.schedule;

import static emendo.text.LearnerText.SUGGESTIONS;

import emendo.inference.Progress;
import emendo.lsp.protocol.Buffers;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.result.Link;
import emendo.lsp.result.Suggested;
import emendo.lsp.result.Suggested.Undecided;
import emendo.review.Mark;
import emendo.review.Proofreader;
import emendo.review.Reveal;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.suggestion.Suggestion;
import emendo.suggestion.SuggestionKey;
import emendo.suggestion.SuggestionSettings;
import emendo.suggestion.TutorHistory;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.workspace.Choices;
import emendo.workspace.ClassHistory;
import emendo.workspace.ClassHistory.Scope;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.EssayInProgress;
import emendo.workspace.FirstPass;
import emendo.workspace.FirstPass.Bracketed;
import emendo.workspace.PairReader;
import emendo.workspace.Project;
import emendo.workspace.Source;
import emendo.workspace.SuggestionLog;
import emendo.workspace.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the suggestions for a document. It reads files and runs models, so never on the loop. */
@Internal
public final class SuggestionFinder {
  private final Reviewer reviewer;
  private final EncoderDownload download;
  private final ClassHistory history;

  /** The editor's state at one moment. {@code root} is its workspace's folder. */
  public record Snapshot(Buffers buffers, Choices editorChoices, Path root) {
    Source source(DocumentId id) {
      return buffers.source(id).orElseThrow(() -> new BadInputException("The text was closed."));
    }

    public Choices choices(DocumentId id) {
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
  public record Pass(EssayInProgress essay, List<Edit> edits, List<String> notices) {}

  SuggestionFinder(Progress progress, EncoderDownload download) {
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
      throw new BadInputException(SUGGESTIONS.of("switched-off"));
    }
    boolean lacking = lacksEncoder(choices);
    SuggestionSettings used =
        quickly
            ? wanted.withoutEncoder().withoutChat()
            : lacking ? wanted.withoutEncoder() : wanted;
    Prose draft = Documents.read(editor.source(id)).prose();
    Path path = id.path();
    TutorHistory experience =
        path == null ? TutorHistory.NONE : history.forStudent(path, draft.text(), editor.scope());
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
    RevisionFindings first = shown.apply(fullest == Reveal.ANSWER ? Reveal.HINT : fullest);
    List<String> notices = new ArrayList<>(first.notices());
    if (lacking) {
      notices.add(SUGGESTIONS.of("no-encoder-yet"));
    }
    return new Suggested.ForStudent(draft, first.marks(), shown.apply(fullest).marks(), notices);
  }

  /** Those written into the revision, and what the tutor has corrected elsewhere since. */
  Suggested.ForTutor open(Link link, Snapshot editor) {
    EssayInProgress essay = read(link, editor);
    Document revision = essay.revision();
    Prose prose = revision.prose();
    Map<Bracketed, SuggestionKey> keys = FirstPass.keysIn(revision);
    logOnceSaved(link, prose.source(), keys.values());
    TutorHistory experience = experience(link.subject(), editor);
    Map<Edit, Undecided> byEdit = new HashMap<>();
    for (Bracketed each : FirstPass.waitingIn(revision)) {
      SuggestionKey key = keys.get(each);
      String history =
          key != null && experience.rejected().contains(key) ? "You rejected this before." : "";
      byEdit.put(
          FirstPass.editOf(each, revision),
          new Undecided(each.span(), each.original(), each.replacement(), key, null, history));
    }
    for (Suggestion each : essay.besideMarks(reviewer.proofreader().repeat(prose, experience))) {
      for (Edit edit : FirstPass.inSource(prose, List.of(each.edit()))) {
        String history =
            each.correctedIn().isEmpty()
                ? ""
                : "You corrected this in '" + each.correctedIn() + "'.";
        byEdit.put(
            each.edit(),
            new Undecided(
                edit.span(),
                edit.span().of(prose.source()),
                edit.replacement(),
                each.offer(),
                null,
                history));
      }
    }
    return new Suggested.ForTutor(revision, typed(essay, byEdit));
  }

  public Pass firstPass(DocumentId draft, @Nullable Link link, Snapshot editor) {
    Choices choices = editor.choices(draft);
    SuggestionSettings wanted = choices.toSuggestionSettings();
    EssayInProgress essay =
        link == null
            ? EssayInProgress.of(editor.source(draft), withoutDownloads(choices.toSettings()))
            : read(link, editor);
    download.forgetFailure();
    boolean lacking = lacksEncoder(choices);
    TutorHistory experience = experience(draft, editor);
    Proofreader.Proposed proposed =
        reviewer
            .proofreader()
            .propose(
                essay.submission(lacking ? wanted.withoutEncoder() : wanted, experience),
                Cancellation.NEVER);
    List<String> notices = new ArrayList<>(proposed.notices());
    if (lacking) {
      notices.add(SUGGESTIONS.of("no-encoder-yet") + " Once it is, suggest corrections again.");
    }
    return new Pass(essay, essay.edits(proposed.suggestions(), experience), notices);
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

  private TutorHistory experience(DocumentId draft, Snapshot editor) {
    Path path = draft.path();
    return path == null ? TutorHistory.NONE : history.forTutor(path, editor.scope());
  }

  /** The first suggestions never wait for the encoder, whose download this starts. */
  private boolean lacksEncoder(Choices choices) {
    return choices.toSuggestionSettings().encoder() && download.startIfMissing(choices);
  }

  /** In text order, each with the mark that its edit of the prose is, or is part of. */
  private List<Undecided> typed(EssayInProgress essay, Map<Edit, Undecided> byEdit) {
    if (byEdit.isEmpty()) {
      return List.of();
    }
    List<Edit> edits = new ArrayList<>();
    for (Edit edit : byEdit.keySet().stream().sorted(Comparator.comparing(Edit::span)).toList()) {
      if (edits.isEmpty() || edits.get(edits.size() - 1).span().end() <= edit.span().start()) {
        edits.add(edit);
      }
    }
    List<Mark> marks =
        reviewer.proofreader().describe(essay.revision().prose(), edits, essay.settings()).marks();
    return byEdit.entrySet().stream()
        .map(each -> each.getValue().as(markAt(each.getKey().span(), marks)))
        .sorted(Comparator.comparing(Undecided::span))
        .toList();
  }

  private static @Nullable Mark markAt(Span span, List<Mark> marks) {
    return marks.stream()
        .filter(mark -> mark.span().touches(span))
        .min(Comparator.comparingInt(mark -> Math.abs(mark.span().start() - span.start())))
        .orElse(null);
  }

  /** From then on, one that goes from the file without being accepted has been rejected. */
  private static void logOnceSaved(Link link, String revision, Collection<SuggestionKey> keys) {
    Path draft = link.subject().path();
    Path file = link.partner().path();
    if (draft != null
        && file != null
        && !SuggestionLog.beside(draft).offeredIn(draft).containsAll(keys)
        && Files.exists(file)
        && TextFiles.read(file).equals(revision)) {
      SuggestionLog.update(draft, log -> log.withMoreOffered(draft, keys));
    }
  }

  /** Downloads are {@link EncoderDownload}'s business, which asks first where it must. */
  private static Settings withoutDownloads(Settings settings) {
    return settings.withModels(settings.models().withDownload(false));
  }
}
