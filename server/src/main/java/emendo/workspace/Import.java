package emendo.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.io.SafeFiles;
import emendo.review.Notes;
import emendo.text.BadInputException;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.word.OtherFormat;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Writes work that is in Word as text files, which an editor can show. */
public final class Import {
  private final UnaryOperator<Path> destination;
  private final Map<Path, String> written = new LinkedHashMap<>();

  /** {@code destination} moves a path from beside the originals to where the copies go. */
  public Import(UnaryOperator<Path> destination) {
    this.destination = destination;
  }

  /** The pairs that are not all text, and each such file that has no partner as its own pair. */
  public static List<Pair> among(Pairing.Found found) {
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
        .filter(pair -> needsCopy(pair.subject()) || needsCopy(pair.partner()))
        .sorted()
        .toList();
  }

  /** Writes all of a pair's files or, if one of them exists, none. */
  public void add(Pair pair, Loaded loaded) {
    if (loaded.partner().source().isSealed()) {
      throw new BadInputException("Its marking is sealed. Import the tutor's own copy.");
    }
    Map<Path, String> files =
        pair.mode() == Pair.Mode.REVISION ? essay(pair, loaded) : answer(loaded);
    // The answers to one reference each bring it along.
    files
        .entrySet()
        .removeIf(
            file ->
                isReference(file.getKey()) && file.getValue().equals(written.get(file.getKey())));
    for (Path file : files.keySet()) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInputException(
            file
                + " exists already, and was not changed. Move it away, or choose another folder with --output.");
      }
    }
    Map<Path, byte[]> contents = new LinkedHashMap<>();
    files.forEach((file, text) -> contents.put(file, text.getBytes(UTF_8)));
    SafeFiles.createAll(contents);
    written.putAll(files);
  }

  public List<Path> written() {
    return new ArrayList<>(written.keySet());
  }

  private Map<Path, String> essay(Pair pair, Loaded loaded) {
    String stem = FileName.stemOf(pair.subject());
    Path draft = destination.apply(pair.subject().resolveSibling(stem + ".draft.txt"));
    Map<Path, String> files = new LinkedHashMap<>();
    files.put(draft, loaded.subject().prose().text());
    files.put(draft.resolveSibling(stem + ".revised.txt"), loaded.partner().prose().text());
    NotesFile original = NotesFile.beside(pair.subject());
    Path copy = NotesFile.beside(draft).path();
    Notes notes = loaded.submission().notes();
    boolean alreadyThere = copy.equals(original.path()) && notes.equals(original.read());
    if (!notes.all().isEmpty() && !alreadyThere) {
      files.put(copy, NotesFile.encode(notes));
    }
    return files;
  }

  /** A text file is copied only where its Word partner's copy would otherwise be without it. */
  private Map<Path, String> answer(Loaded loaded) {
    Map<Path, String> files = new LinkedHashMap<>();
    for (Document document : List.of(loaded.subject(), loaded.partner())) {
      Path file = Objects.requireNonNull(document.source().path());
      if (needsCopy(file) || !destination.apply(file).equals(file)) {
        String name = FileName.withoutExtension(document.source().name()) + ".txt";
        files.put(destination.apply(file.resolveSibling(name)), document.prose().text());
      }
    }
    return files;
  }

  private static boolean isReference(Path file) {
    return FileName.of(file).filter(name -> name.role() == FileName.Role.REFERENCE).isPresent();
  }

  private static boolean needsCopy(Path file) {
    return Source.file(file).isWord() || OtherFormat.of(file.toString()).isPresent();
  }
}
