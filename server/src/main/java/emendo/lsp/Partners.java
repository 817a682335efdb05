package emendo.lsp;

import emendo.lsp.EmendoClient.Item;
import emendo.text.BadInputException;
import emendo.workspace.FileName;
import emendo.workspace.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.MessageType;

/** Makes and opens the other document of a pair. */
record Partners(Clerk clerk, Editor editor) {
  void startRevision(DocumentId draft) {
    Path path = draft.path();
    FileName name =
        Optional.ofNullable(path)
            .flatMap(FileName::of)
            .filter(
                each ->
                    draft.holdsProse()
                        && (each.role() == FileName.Role.PLAIN
                            || each.role() == FileName.Role.DRAFT))
            .orElse(null);
    if (clerk.ask(desk -> !desk.standing(draft).links().isEmpty())) {
      open(draft);
    } else if (path == null || name == null) {
      throw new BadInputException(
          "A revision starts from a draft that is saved as a .md or .txt file.");
    } else {
      Path revision = path.resolveSibling(name.stem() + ".revised." + name.extension());
      if (!Files.exists(revision)) {
        Optional<Buffer> buffer = clerk.ask(desk -> desk.buffers().get(draft));
        TextFiles.create(revision, buffer.map(Buffer::text).orElseGet(() -> TextFiles.read(path)));
      }
      clerk.change(Desk::noteTutor);
      editor.show(DocumentId.of(revision).uri(), null);
    }
  }

  void open(DocumentId id) {
    List<Link> links = clerk.ask(desk -> desk.standing(id)).links();
    if (links.isEmpty()) {
      throw new BadInputException("This text has no revision or reference yet.");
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
    } else if (clerk.ask(desk -> desk.hidesPartner(first))) {
      editor.tell(
          MessageType.Info,
          "Your tutor keeps the "
              + (first.asksQuestions() ? "reference" : "revision")
              + " hidden, so that you can try it yourself.");
    } else {
      show(first.partner());
    }
  }

  private void show(DocumentId id) {
    editor.show(clerk.ask(desk -> desk.buffers().uri(id)), null);
  }
}
