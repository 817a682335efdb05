package emendo.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.io.SafeFiles;
import emendo.review.Marking;
import emendo.review.Notes;
import emendo.text.BadInputException;
import emendo.text.Prose;
import emendo.workspace.Handout.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The files of one piece of work in a student's folder, of which some may be there already. */
record HandoutFiles(Path textFile, Prose text, Path sealedFile, SealedFile sealed, Notes notes) {

  /** Adds what is missing. Only the sealed file is ever replaced, and only under untouched work. */
  Result write(Path settingsFile, String settings) {
    Optional<Path> earlier = earlierText();
    Optional<Prose> there = earlier.map(file -> Documents.read(Source.file(file)).prose());
    Optional<SealedFile> before =
        Optional.of(sealedFile).filter(Files::exists).map(SealedFile::read);
    checkIsSameWork(there, before);
    Map<Path, byte[]> missing = new LinkedHashMap<>();
    if (earlier.isEmpty()) {
      missing.put(textFile, text.source().getBytes(UTF_8));
    }
    if (before.isEmpty()) {
      missing.put(sealedFile, sealed.encode().getBytes(UTF_8));
    }
    NotesFile notesFile = NotesFile.beside(textFile);
    if (earlier.isEmpty() && !notes.all().isEmpty() && !Files.exists(notesFile.path())) {
      missing.put(notesFile.path(), NotesFile.encode(notes).getBytes(UTF_8));
    }
    if (!missing.isEmpty() && !Files.exists(settingsFile)) {
      missing.put(settingsFile, settings.getBytes(UTF_8));
    }
    SafeFiles.createAll(missing);

    boolean untouched = there.map(prose -> prose.text().equals(text.text())).orElse(true);
    boolean outdated = before.filter(old -> !old.encode().equals(sealed.encode())).isPresent();
    if (outdated && untouched) {
      SafeFiles.replace(sealedFile, sealed.encode());
      return Result.WRITTEN;
    }
    if (outdated || (!untouched && !isFirstRound(there.orElseThrow()))) {
      return Result.KEPT;
    }
    return missing.isEmpty() && !addNotes(notesFile) ? Result.PRESENT : Result.WRITTEN;
  }

  /** The student may have saved it as Markdown, or the tutor imported it since. */
  private Optional<Path> earlierText() {
    String name = FileName.withoutExtension(String.valueOf(textFile.getFileName()));
    return Stream.of(
            textFile, textFile.resolveSibling(name + ".md"), textFile.resolveSibling(name + ".txt"))
        .filter(Files::exists)
        .findFirst();
  }

  /** Whether the text to hand back is the one that the student's edits started from. */
  private boolean isFirstRound(Prose there) {
    Marking marking = sealed.marking();
    return marking == null
        ? Overlap.isSameText(there.text(), text.text())
        : marking.draft().equals(text.text());
  }

  /** What the tutor has accepted or rejected in work that came back. */
  private boolean addNotes(NotesFile file) {
    if (notes.all().isEmpty() || file.read().all().containsAll(notes.all())) {
      return false;
    }
    file.update(own -> own.without(notes.all()::contains).followedBy(notes));
    return true;
  }

  private void checkIsSameWork(Optional<Prose> there, Optional<SealedFile> before) {
    Marking marking = sealed.marking();
    Optional<String> marked =
        before.map(SealedFile::marking).map(Marking::draft).or(() -> there.map(Prose::text));
    if (marking != null
        && marked.filter(draft -> !Overlap.isSameText(draft, marking.draft())).isPresent()) {
      throw new BadInputException(
          textFile
              + " exists already, and is another text, perhaps by another student of that name. It was not changed. Choose another folder.");
    }
  }
}
