package emendo.lsp.result;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.User;
import emendo.review.Reveal;
import emendo.review.Settings;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.FileName;
import emendo.workspace.NotesFile;
import emendo.workspace.Pair;
import java.nio.file.Path;
import java.util.Optional;

/** A pair of documents, either of which may be unsaved. The subject is the student's text. */
@Internal
public record Link(Pair.Mode mode, DocumentId subject, DocumentId partner) {
  public static Link of(Pair pair) {
    return new Link(pair.mode(), DocumentId.of(pair.subject()), DocumentId.of(pair.partner()));
  }

  /** A pair that the user chose in the editor. */
  public static Link chosen(Arguments arguments) {
    if (arguments.subject() == null
        || arguments.partner() == null
        || !("revision".equals(arguments.mode()) || "answer".equals(arguments.mode()))) {
      throw new BadInputException(
          "A pair needs a mode (\"revision\" or \"answer\"), a subject and a partner.");
    }
    Link link =
        new Link(
            "answer".equals(arguments.mode()) ? Pair.Mode.ANSWER : Pair.Mode.REVISION,
            DocumentId.of(arguments.subject()),
            DocumentId.of(arguments.partner()));
    if (link.subject.equals(link.partner)) {
      throw new BadInputException("A text cannot be its own partner.");
    }
    return link;
  }

  /** A reference with itself, which stands for an answer that lacks every point. */
  public static Link preview(DocumentId reference) {
    return new Link(Pair.Mode.ANSWER, reference, reference);
  }

  public boolean isPreview() {
    return asksQuestions() && subject.equals(partner);
  }

  public boolean holds(DocumentId id) {
    return subject.equals(id) || partner.equals(id);
  }

  public boolean asksQuestions() {
    return mode == Pair.Mode.ANSWER;
  }

  /** Whether the work was handed out, so that the partner can be neither opened nor changed. */
  public boolean isSealed() {
    Path path = partner.path();
    return path != null && FileName.hasExtension(path, FileName.SEALED);
  }

  /** Whether the partner cannot be opened, or would show a student what the tutor hid. */
  public boolean hidesPartner(Settings settings, User user) {
    return isSealed() || (!user.isTutor() && hidesAnswers(settings));
  }

  private boolean hidesAnswers(Settings settings) {
    return asksQuestions()
        ? !settings.questions().answers()
        : settings.corrections().reveal() != Reveal.ANSWER;
  }

  /** The document that the pair's notes lie beside. */
  public DocumentId notesOwner() {
    return asksQuestions() ? partner : subject;
  }

  public Optional<NotesFile> notesFile() {
    return Optional.ofNullable(notesOwner().path()).map(NotesFile::beside);
  }
}
