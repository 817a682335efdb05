package emendo.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.io.SafeFiles;
import emendo.review.Limits;
import emendo.review.Notes;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.word.OtherFormat;
import emendo.workspace.word.WordFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Writes work as a class's files, and Word as text, which an editor can show. Work that is there
 * already is left as it is.
 */
public final class Import {
  private final UnaryOperator<Path> destination;
  private final List<Path> written = new ArrayList<>();
  private boolean metWork;

  /** {@code destination} moves a path from beside the originals to where the copies go. */
  public Import(UnaryOperator<Path> destination) {
    this.destination = destination;
  }

  /** The pairs that are not all text, and each such file that has no partner as its own pair. */
  public static List<Pair> among(Pairing.Found found) {
    return all(found).stream().filter(Import::needsCopy).toList();
  }

  /** Every pair, and each file that has no partner as its own. */
  @Internal
  public static List<Pair> all(Pairing.Found found) {
    Stream<Pair> alone =
        found.unpaired().stream()
            .map(
                file ->
                    switch (FileName.of(file).orElseThrow().role()) {
                      case REFERENCE, ANSWER -> new Pair(Pair.Mode.ANSWER, file, file);
                      case PLAIN, DRAFT, REVISED -> new Pair(Pair.Mode.REVISION, file, file);
                    });
    return Stream.of(found.pairs().stream(), found.imported().stream(), alone)
        .flatMap(pairs -> pairs)
        .sorted()
        .toList();
  }

  @Internal
  public static boolean needsCopy(Pair pair) {
    return needsCopy(pair.subject()) || needsCopy(pair.partner());
  }

  /** Writes all of a pair's files or, if one of them holds something else, none. */
  public void add(Pair pair, Loaded loaded) {
    if (loaded.partner().source().isSealed()) {
      throw new BadInputException("Its marking is sealed. Import the tutor's own copy.");
    }
    if (loaded.submission() instanceof Submission.HandedBack work) {
      writeReturned(pair.subject(), work);
    } else if (pair.mode() == Pair.Mode.REVISION) {
      Path stem = pair.subject().resolveSibling(FileName.stemOf(pair.subject()) + ".txt");
      Path copy = destination.apply(stem).resolveSibling(FileName.stemOf(pair.subject()));
      writeEssay(copy, pair, loaded);
    } else {
      write(answer(loaded));
    }
  }

  /** The same under another name, which {@code stem} gives without a role or an extension. */
  @Internal
  public void addAs(Path stem, Pair pair, Loaded loaded, boolean keepWord) {
    boolean unmarked = pair.subject().equals(pair.partner());
    if (loaded.submission() instanceof Submission.HandedBack
        || loaded.partner().source().isSealed()
        || (needsCopy(pair) ? keepWord : !unmarked)) {
      copy(pair, file -> renamed(file, stem, unmarked));
    } else if (loaded.subject().source().markdown()) {
      String text = loaded.subject().prose().source();
      write(pairOf(stem, text, text, ".md"));
    } else if (pair.mode() == Pair.Mode.REVISION) {
      writeEssay(stem, pair, loaded);
    } else {
      addEssay(stem, loaded.subject().prose().text());
    }
  }

  /** Writes a draft, and its copy for the tutor to correct. */
  @Internal
  public void addEssay(Path stem, String text) {
    Limits.checkSize(String.valueOf(stem.getFileName()), text);
    String lines = text.stripTrailing() + "\n";
    write(pairOf(stem, lines, lines, ".txt"));
  }

  /**
   * Writes an answer into a folder, with its reference and the notes on it unless they are there.
   */
  @Internal
  public void addAnswer(Path reference, Path folder, String student, String text) {
    String stem = FileName.stemOf(reference);
    String extension = FileName.of(reference).map(FileName::extension).orElse("txt");
    Map<Path, byte[]> files = new LinkedHashMap<>();
    files.put(
        folder.resolve(stem + ".answer." + student + ".txt"),
        (text.stripTrailing() + "\n").getBytes(UTF_8));
    Path copy = folder.resolve(stem + ".reference." + extension);
    if (!isReference(reference) || !Folders.of(reference).equals(folder)) {
      files.put(copy, bytesOf(reference));
      addNotes(reference, copy, files);
    }
    write(files);
  }

  /** Copies a pair's files and notes as they are. */
  @Internal
  public void copy(Pair pair, UnaryOperator<Path> place) {
    Map<Path, byte[]> files = new LinkedHashMap<>();
    for (Path file : List.of(pair.subject(), pair.partner())) {
      files.put(place.apply(file), bytesOf(file));
    }
    Path owner = pair.mode() == Pair.Mode.REVISION ? pair.subject() : pair.partner();
    addNotes(owner, place.apply(owner), files);
    write(files);
  }

  public List<Path> written() {
    return new ArrayList<>(written);
  }

  /** Whether there was any work, new or not. */
  @Internal
  public boolean hasMetWork() {
    return metWork;
  }

  /**
   * The first file is the student's text. If that is there, so is the work, whatever the tutor has
   * done to it since. The answers to one reference each bring it along.
   */
  private void write(Map<Path, byte[]> files) {
    metWork = true;
    Path text = files.keySet().iterator().next();
    if (Files.exists(text, LinkOption.NOFOLLOW_LINKS)) {
      if (!holds(text, Objects.requireNonNull(files.get(text)))) {
        throw new BadInputException(
            text
                + " exists already with another text, and was not changed. To take the new one, move it and its revision away, or choose another folder with --output.");
      }
      return;
    }
    boolean hasReference =
        files
            .entrySet()
            .removeIf(
                file ->
                    isReference(file.getKey()) && isSameReference(file.getKey(), file.getValue()));
    files.keySet().removeIf(file -> hasReference && NotesFile.isOne(file) && Files.exists(file));
    SafeFiles.createAll(files);
    written.addAll(files.keySet());
  }

  /** A Word file is the same one if it was marked since, or only downloaded again. */
  private static boolean holds(Path file, byte[] bytes) {
    if (!Source.file(file).isWord()) {
      return Files.isRegularFile(file) && Arrays.equals(bytesOf(file), bytes);
    }
    String fresh = Documents.decode(file, file.toString(), bytes).prose().text();
    Source there = Source.file(file);
    return Arrays.equals(bytesOf(file), bytes)
        || Overlap.isCopy(EssayPair.read(there, there, List.of()).draft().prose().text(), fresh);
  }

  private static boolean isSameReference(Path file, byte[] bytes) {
    return Files.exists(file)
        && Overlap.isSameText(
            Documents.read(Source.file(file)).prose().text(),
            Documents.decode(file, file.toString(), bytes).prose().text());
  }

  /** As a handout, under names that say whose it is, so that the tutor can review its changes. */
  private void writeReturned(Path file, Submission.HandedBack work) {
    Project.Identity identity = ReturnedWordFile.at(file).orElseThrow().identity();
    Path folder = Folders.of(destination.apply(file));
    String assignment = identity.assignmentFileName();
    Path stem =
        (folder.endsWith(assignment) ? folder : folder.resolve(assignment))
            .resolve(identity.studentFileName());
    Path draft = Path.of(stem + ".draft.txt");
    Map<Path, byte[]> files = new LinkedHashMap<>();
    files.put(draft, work.draft().text().getBytes(UTF_8));
    files.put(
        Path.of(stem + ".revised." + FileName.SEALED),
        new SealedFile(work.marking(), null).encode().getBytes(UTF_8));
    if (!work.notes().all().isEmpty()) {
      files.put(NotesFile.beside(draft).path(), NotesFile.encode(work.notes()).getBytes(UTF_8));
    }
    write(files);
  }

  private void writeEssay(Path stem, Pair pair, Loaded loaded) {
    String draft = loaded.subject().prose().text();
    String revision = loaded.partner().prose().text();
    Map<Path, byte[]> files = pairOf(stem, draft, revision, ".txt");
    List<Path> copies = List.copyOf(files.keySet());
    NotesFile original = NotesFile.beside(pair.subject());
    Path notesCopy = NotesFile.beside(copies.get(0)).path();
    Notes notes = loaded.submission().notes();
    boolean alreadyThere = notesCopy.equals(original.path()) && notes.equals(original.read());
    if (!notes.all().isEmpty() && !alreadyThere) {
      files.put(notesCopy, NotesFile.encode(notes).getBytes(UTF_8));
    }
    if (!draft.equals(revision)
        && Files.exists(copies.get(1))
        && pair.partner().toFile().lastModified() > copies.get(1).toFile().lastModified()
        && !holds(copies.get(1), revision.getBytes(UTF_8))) {
      throw new BadInputException(
          copies.get(0)
              + " exists already, and the Word file has been marked since. Neither was changed. Move the copies away, or choose another folder with --output.");
    }
    write(files);
  }

  private static Map<Path, byte[]> pairOf(Path stem, String draft, String revision, String ending) {
    Map<Path, byte[]> files = new LinkedHashMap<>();
    files.put(Path.of(stem + ".draft" + ending), draft.getBytes(UTF_8));
    files.put(Path.of(stem + ".revised" + ending), revision.getBytes(UTF_8));
    return files;
  }

  private static Path renamed(Path file, Path stem, boolean alone) {
    FileName name = FileName.of(file).orElseThrow();
    FileName.Role role = alone ? FileName.Role.PLAIN : name.role();
    String word = "." + role.name().toLowerCase(Locale.ROOT);
    return switch (role) {
      case PLAIN -> Path.of(stem + "." + name.extension());
      case DRAFT, REVISED -> Path.of(stem + word + "." + name.extension());
      case REFERENCE -> stem.resolveSibling(name.stem() + word + "." + name.extension());
      case ANSWER ->
          stem.resolveSibling(
              name.stem() + word + "." + stem.getFileName() + "." + name.extension());
    };
  }

  private static void addNotes(Path text, Path copy, Map<Path, byte[]> files) {
    Path notes = NotesFile.beside(text).path();
    Path notesCopy = NotesFile.beside(copy).path();
    if (Files.exists(notes) && !notesCopy.equals(notes)) {
      files.put(notesCopy, bytesOf(notes));
    }
  }

  /** A text file is copied only where its Word partner's copy would otherwise be without it. */
  private Map<Path, byte[]> answer(Loaded loaded) {
    Map<Path, byte[]> files = new LinkedHashMap<>();
    for (Document document : List.of(loaded.subject(), loaded.partner())) {
      Path file = Objects.requireNonNull(document.source().path());
      if (needsCopy(file) || !destination.apply(file).equals(file)) {
        String name = FileName.withoutExtension(document.source().name()) + ".txt";
        files.put(
            destination.apply(file.resolveSibling(name)), document.prose().text().getBytes(UTF_8));
      }
    }
    return files;
  }

  private static byte[] bytesOf(Path file) {
    byte[] bytes = TextFiles.readBytes(file, WordFile.MOST_BYTES);
    if (bytes.length > WordFile.MOST_BYTES) {
      throw new BadInputException(file + " is larger than 50 MB, which is the limit for one file.");
    }
    return bytes;
  }

  private static boolean isReference(Path file) {
    return FileName.of(file).filter(name -> name.role() == FileName.Role.REFERENCE).isPresent();
  }

  private static boolean needsCopy(Path file) {
    return Source.file(file).isWord() || OtherFormat.of(file.toString()).isPresent();
  }
}
