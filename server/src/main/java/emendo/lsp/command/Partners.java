package emendo.lsp.command;

import static emendo.text.LearnerText.EDITOR;

import emendo.io.SafeFiles;
import emendo.lsp.EmendoClient.Item;
import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.lsp.result.Link;
import emendo.lsp.schedule.ServerState;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.Choices;
import emendo.workspace.FileName;
import emendo.workspace.Project;
import emendo.workspace.SuggestionLog;
import emendo.workspace.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.MessageType;

/** Makes and opens the other document of a pair. */
@Internal
public record Partners(CommandContext context, Editor editor) {
  /** Where the revision of a draft goes. Empty for any other file. */
  public static Optional<Path> revisionOf(Path draft) {
    return FileName.of(draft)
        .filter(name -> name.role() == FileName.Role.PLAIN || name.role() == FileName.Role.DRAFT)
        .map(name -> draft.resolveSibling(name.stem() + ".revised." + name.extension()));
  }

  void startRevision(DocumentId draft) {
    Path path = draft.path();
    Path revision = path == null || !draft.holdsProse() ? null : revisionOf(path).orElse(null);
    if (!context.linked(draft).links().isEmpty()) {
      open(draft);
    } else if (path == null || revision == null) {
      throw new BadInputException(
          "A revision starts from a draft that is saved as a .md or .txt file.");
    } else {
      if (!Files.exists(revision)) {
        Optional<Buffer> buffer = context.ask(state -> state.buffers().get(draft));
        SuggestionLog.forgetFirstPass(path);
        SafeFiles.create(revision, buffer.map(Buffer::text).orElseGet(() -> TextFiles.read(path)));
      }
      context.change(ServerState::noteTutor);
      editor.show(DocumentId.of(revision).uri(), null);
    }
  }

  void open(DocumentId id) {
    List<Link> links = context.linked(id).links();
    if (links.isEmpty()) {
      throw new BadInputException(EDITOR.of("partner.none"));
    }
    Link first = links.get(0);
    if (!first.subject().equals(id)) {
      Optional<Integer> choice =
          links.size() == 1
              ? Optional.of(0)
              : editor.pickOne(
                  "Which answer?",
                  links.stream().map(link -> new Item(link.subject().name(), "", false)).toList());
      choice.ifPresent(index -> show(links.get(index).subject()));
    } else if (hidesPartner(first)) {
      editor.tell(
          MessageType.Info,
          EDITOR.of(
              first.asksQuestions() ? "partner.hidden-reference" : "partner.hidden-revision"));
    } else {
      show(first.partner());
    }
  }

  private boolean hidesPartner(Link link) {
    Choices project =
        Optional.ofNullable(link.subject().path())
            .map(Project::of)
            .map(Project::choices)
            .orElse(Choices.NONE);
    return link.hidesPartner(
        project.over(context.ask(ServerState::choices)).toSettings(), context.user());
  }

  private void show(DocumentId id) {
    editor.show(context.ask(state -> state.buffers().uri(id)), null);
  }
}
