package emendo.workspace;

import emendo.review.Marking;
import emendo.review.Note;
import emendo.review.Notes;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Prose;
import emendo.workspace.word.CommentNotes;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Gathers what the review of a pair reads: both texts, the notes and the settings. */
public final class PairReader {
  private final Function<Choices, Settings> settings;
  private final List<String> authors;

  /** A pair as it was read. A sealed partner has an empty text. */
  public record Loaded(Document subject, Document partner, Submission submission) {}

  /** {@code settings} adds an editor's or a command line's choices to the project's. */
  public PairReader(Function<Choices, Settings> settings) {
    this(settings, List.of());
  }

  /** Only the marking of {@code authors} counts in a Word file; everyone's if there are none. */
  public PairReader(Function<Choices, Settings> settings, List<String> authors) {
    this.settings = settings;
    this.authors = authors;
  }

  public Loaded read(Pair pair) {
    return read(pair.mode(), Source.file(pair.subject()), Source.file(pair.partner()));
  }

  public Loaded read(Pair.Mode mode, Source subjectSource, Source partnerSource) {
    Optional<Path> anyFile =
        Optional.ofNullable(subjectSource.path())
            .or(() -> Optional.ofNullable(partnerSource.path()));
    Settings chosen =
        settings.apply(anyFile.map(Project::of).map(Project::choices).orElse(Choices.NONE));
    Notes notes =
        NotesFile.of(mode, subjectSource, partnerSource).map(NotesFile::read).orElse(Notes.NONE);
    if (mode == Pair.Mode.REVISION && !partnerSource.isSealed()) {
      return ReturnedWordFile.of(subjectSource, partnerSource, authors)
          .map(file -> returned(file, subjectSource, notes, chosen))
          .orElseGet(() -> marked(subjectSource, partnerSource, notes, chosen));
    }
    Document subject =
        mode == Pair.Mode.ANSWER
            ? Documents.readNumbered(subjectSource)
            : Documents.read(subjectSource);
    if (partnerSource.isSealed()) {
      return new Loaded(
          subject,
          new Document(partnerSource, Document.WITHHELD),
          unseal(mode, subject, partnerSource, notes, chosen));
    }
    Document partner = Documents.readNumbered(partnerSource);
    return new Loaded(
        subject,
        partner,
        new Submission.Answer(
            partner.prose(), subject.prose(), "", subjectSource.name(), notes, chosen));
  }

  private Loaded marked(Source subject, Source partner, Notes notes, Settings chosen) {
    EssayPair essay = EssayPair.read(subject, partner, authors);
    Prose draft = essay.draft().prose();
    Prose revision = essay.revision().prose();
    Notes inWord =
        CommentNotes.ofHighlights(draft, revision, subject.equals(partner))
            .followedBy(CommentNotes.of(draft, revision))
            .without(notes.all()::contains);
    return new Loaded(
        essay.draft(),
        essay.revision(),
        new Submission.Revision(draft, revision, inWord.followedBy(notes), chosen.withRemarks()));
  }

  private static Loaded returned(
      ReturnedWordFile file, Source source, Notes notes, Settings chosen) {
    return new Loaded(
        new Document(source, file.prose()),
        new Document(source, Document.WITHHELD),
        new Submission.HandedBack(
            file.prose(), file.marking(), file.notes().followedBy(notes), chosen));
  }

  private static Submission unseal(
      Pair.Mode mode, Document subject, Source partner, Notes notes, Settings chosen) {
    SealedFile sealed = SealedFile.read(Objects.requireNonNull(partner.path()));
    Marking marking = sealed.marking();
    SealedFile.Reference reference = sealed.reference();
    if (mode == Pair.Mode.REVISION && marking != null) {
      return new Submission.HandedBack(subject.prose(), marking, notes, chosen);
    }
    if (mode == Pair.Mode.REVISION || reference == null) {
      throw new BadInputException(
          partner.name()
              + " was handed out for another kind of work than "
              + subject.source().name()
              + ".");
    }
    Settings.Questions own = chosen.questions();
    Settings.Questions allowed =
        new Settings.Questions(
            own.max(), own.hints() && reference.hints(), own.answers() && reference.answers());
    return new Submission.Answer(
        reference.prose(),
        subject.prose(),
        "",
        subject.source().name(),
        reference.notes().followedBy(notes.without(Note::isVerdictOnPoint)),
        new Settings(chosen.corrections(), allowed, chosen.models()),
        true);
  }
}
