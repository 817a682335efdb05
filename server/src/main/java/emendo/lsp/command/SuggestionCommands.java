package emendo.lsp.command;

import static emendo.text.LearnerText.SUGGESTIONS;
import static java.util.Objects.requireNonNull;

import emendo.io.SafeFiles;
import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.Buffers;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.Ranges;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.User;
import emendo.lsp.result.Link;
import emendo.lsp.result.Suggested;
import emendo.lsp.result.Suggested.Undecided;
import emendo.lsp.schedule.ServerState;
import emendo.lsp.schedule.SuggestionFinder.Pass;
import emendo.lsp.schedule.SuggestionFinder.Snapshot;
import emendo.lsp.schedule.SuggestionRuns;
import emendo.lsp.view.Actions;
import emendo.suggestion.SuggestionKey;
import emendo.text.BadInputException;
import emendo.text.Edit;
import emendo.text.LineIndex;
import emendo.text.Span;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.FirstPass;
import emendo.workspace.Source;
import emendo.workspace.SuggestionLog;
import emendo.workspace.TextFiles;
import emendo.workspace.UnmarkedEssays;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Range;

/** The commands that ask for suggestions, and that decide on them. */
record SuggestionCommands(CommandContext context, Editor editor) {
  void checkDraft(DocumentId id) {
    Snapshot now = snapshot();
    if (!now.buffers().isOpen(id)) {
      throw new BadInputException("Open your draft first.");
    }
    if (!context.linked(id).links().isEmpty()) {
      throw new BadInputException(SUGGESTIONS.of("already-marked"));
    }
    if (!now.choices(id).toSuggestionSettings().students()) {
      throw new BadInputException(SUGGESTIONS.of("switched-off"));
    }
    context.change(state -> state.suggestions().startChecking(id));
  }

  void showAnswer(Arguments arguments) {
    String finding = Objects.requireNonNullElse(arguments.finding(), "");
    context.change(state -> state.suggestions().showAnswer(arguments.document(), finding));
  }

  /** Writes a first pass into a draft's revision, which it starts if there is none. */
  void suggest(DocumentId id) {

    Link link = context.linked(id).links().stream().findFirst().orElse(null);
    DocumentId draft = link == null ? id : link.subject();
    DocumentId revision = link == null ? newRevisionOf(id) : link.partner();
    if (!revision.holdsProse() || (link != null && link.asksQuestions())) {
      throw new BadInputException(
          "This works on a draft whose revision is a text file. For a Word file, suggest corrections for its class.");
    }
    Snapshot now = snapshot();
    // As with starting a revision, anyone may begin. But a student gets round nothing this way.
    if (context.user() == User.STUDENT
        && ((link != null && id.equals(draft))
            || !now.choices(draft).toSuggestionSettings().students())) {
      throw CommandContext.forTutors();
    }
    SuggestionRuns runs = context.ask(ServerState::suggestions);
    Pass pass =
        context.queue().awaitModels(runs.withModels(true, it -> it.firstPass(draft, link, now)));
    String before = pass.essay().revision().prose().source();
    if (link == null) {
      create(draft, revision, pass);
    } else {
      apply(revision, before, pass.edits());
      log(draft, (path, log) -> log.withMoreOffered(path, List.of()));
    }
    context.change(ServerState::noteTutor);
    String after = Edit.applyAll(before, pass.edits());
    List<FirstPass.Bracketed> waiting = FirstPass.in(after);
    show(
        revision,
        after,
        waiting.stream().map(FirstPass.Bracketed::span).findFirst().orElse(Span.at(0)));
    pass.notices().forEach(notice -> editor.tellOnce(MessageType.Info, notice));
    if (waiting.isEmpty()) {
      editor.tell(MessageType.Info, "Emendo has no suggestions. It finds only some mistakes.");
    }
  }

  /**
   * Decides on the suggestion at the cursor, and moves on to the next. From anywhere else it only
   * moves, since nobody should decide on what they have not seen.
   */
  void decide(Arguments arguments, boolean accepted) {
    DocumentId id = arguments.document();
    Link link = revisedIn(id);
    Suggested.ForTutor found = open(link);
    String text = context.selectedIn(arguments, found.revision().prose()).source();
    if (!text.equals(found.revision().prose().source())) {
      throw changed();
    }
    Range range = arguments.range();
    Span cursor =
        range == null ? found.open().get(0).span() : Ranges.span(new LineIndex(text), range);
    Undecided chosen =
        found.open().stream()
            .filter(each -> each.span().touches(cursor))
            .min(
                Comparator.comparing(
                    each -> !each.span().contains(cursor) || each.span().end() == cursor.start()))
            .orElse(null);
    List<Edit> edits = chosen == null ? List.of() : settle(link, text, List.of(chosen), accepted);
    List<Undecided> left = found.open().stream().filter(each -> !each.equals(chosen)).toList();
    String after = Edit.applyAll(text, edits);
    Stream.concat(
            left.stream().filter(each -> each.span().start() >= cursor.start()), left.stream())
        .map(Undecided::span)
        .findFirst()
        .map(
            span ->
                span.start() < cursor.start() ? span : span.shift(after.length() - text.length()))
        .filter(span -> editor.abilities().showDocument())
        .ifPresent(span -> show(id, after, span));
  }

  void decideAll(DocumentId id, boolean accepted) {
    Link link = revisedIn(id);
    Suggested.ForTutor found = open(link);
    settle(link, found.revision().prose().source(), found.open(), accepted);
  }

  private List<Edit> settle(Link link, String text, List<Undecided> suggestions, boolean accepted) {
    List<Edit> edits =
        suggestions.stream()
            .map(accepted ? Undecided::accept : Undecided::reject)
            .filter(edit -> !edit.span().of(text).equals(edit.replacement()))
            .toList();
    apply(link.partner(), text, edits);
    if (!accepted) {
      List<SuggestionKey> keys =
          suggestions.stream().flatMap(each -> Stream.ofNullable(each.key())).toList();
      log(link.subject(), (path, log) -> log.withRejected(keys));
    }
    return edits;
  }

  private Link revisedIn(DocumentId id) {
    context.linked(id);
    return context
        .ask(state -> state.suggestions().revisedIn(id))
        .orElseThrow(
            () -> new BadInputException("Suggestions are accepted and rejected in the revision."));
  }

  private Suggested.ForTutor open(Link link) {
    return context
        .ask(state -> state.suggestions().shownIn(link.partner()))
        .or(() -> context.ask(ServerState::suggestions).findIn(link, snapshot()))
        .filter(found -> !found.open().isEmpty())
        .orElseThrow(() -> new BadInputException("No suggestion is waiting in this revision."));
  }

  private static DocumentId newRevisionOf(DocumentId draft) {
    return Optional.ofNullable(draft.path())
        .flatMap(UnmarkedEssays::revisionOf)
        .map(DocumentId::of)
        .orElseThrow(
            () ->
                new BadInputException(
                    "A first pass starts from a draft that is saved as a .md or .txt file."));
  }

  private void create(DocumentId draft, DocumentId revision, Pass pass) {
    Path file = requireNonNull(revision.path());
    SafeFiles.create(file, Edit.applyAll(pass.essay().revision().prose().source(), pass.edits()));
    Document written = FirstPass.without(Documents.read(Source.file(file)));
    log(draft, (path, log) -> log.withOffered(path, FirstPass.keysIn(written).values()));
  }

  /** The edits were made for {@code text}, which the document must still hold. */
  private void apply(DocumentId id, String text, List<Edit> edits) {
    Buffers buffers = context.ask(ServerState::buffers);
    Optional<Buffer> buffer = buffers.get(id);
    if (!buffer
        .map(Buffer::text)
        .orElseGet(() -> TextFiles.read(requireNonNull(id.path())))
        .equals(text)) {
      throw changed();
    }
    if (edits.isEmpty()) {
      return;
    }
    if (buffer.isEmpty()) {
      SafeFiles.replace(requireNonNull(id.path()), Edit.applyAll(text, edits));
    } else if (!editor.apply(Actions.edit(ShownText.of(buffer.get()), edits, editor.abilities()))) {
      throw new BadInputException("The editor did not make the change. Try again.");
    }
  }

  private void log(DocumentId draft, BiFunction<Path, SuggestionLog, SuggestionLog> change) {
    Path path = draft.path();
    if (path != null) {
      SuggestionLog.update(path, log -> change.apply(path, log));
    }
    context.change(state -> state.suggestions().outdate());
  }

  /** The cursor goes to the suggestion's start, so that a stray key replaces nothing. */
  private void show(DocumentId id, String text, Span span) {
    String uri = context.ask(state -> state.buffers().uri(id));
    editor.show(uri, Ranges.range(new LineIndex(text), Span.at(span.start())));
  }

  private Snapshot snapshot() {
    return context.ask(state -> state.suggestions().snapshot());
  }

  private static BadInputException changed() {
    return new BadInputException("The text has changed meanwhile. Try again.");
  }
}
