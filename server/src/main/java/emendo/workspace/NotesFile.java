package emendo.workspace;

import emendo.io.SafeFiles;
import emendo.review.Note;
import emendo.review.Notes;
import emendo.text.Internal;
import emendo.text.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The notes on a pair, as {@code X.emendo.json} beside the draft or the reference. */
public record NotesFile(Path path) {
  public static final String SUFFIX = ".emendo.json";
  private static final Pattern VALUE = Pattern.compile("(?m)^ *\"value\": \"(.*)\",?$");

  /**
   * The notes of a draft, or those that all answers to a reference share. Their name may differ
   * from the text's in its capitals and in how its accents are encoded.
   */
  public static NotesFile beside(Path text) {
    String stem = FileName.stemOf(text);
    Path usual = text.resolveSibling(stem + SUFFIX);
    if (Files.exists(usual)) {
      return new NotesFile(usual);
    }
    List<Path> files = Folders.filesIn(Folders.of(text));
    return new NotesFile(
        files.stream()
            .filter(file -> isOne(file) && FileName.fold(stemOf(file)).equals(FileName.fold(stem)))
            .filter(
                file ->
                    stemOf(file).equals(stem)
                        || files.stream().noneMatch(other -> isTextOf(other, stemOf(file))))
            .findFirst()
            .orElse(usual));
  }

  /** Where "Ana" and "ana" are two students, each keeps her own notes. */
  private static boolean isTextOf(Path file, String stem) {
    return FileName.of(file)
        .filter(name -> name.role() != FileName.Role.REVISED && name.role() != FileName.Role.ANSWER)
        .filter(name -> name.stem().equals(stem))
        .isPresent();
  }

  @Internal
  public static boolean isOne(Path file) {
    return FileName.hasExtension(file, SUFFIX.substring(1))
        && !String.valueOf(file.getFileName()).startsWith(".");
  }

  static String stemOf(Path notes) {
    String name = Normalizer.normalize(String.valueOf(notes.getFileName()), Normalizer.Form.NFC);
    return name.substring(0, name.length() - SUFFIX.length());
  }

  /** Empty while the text that they would lie beside has never been saved. */
  public static Optional<NotesFile> of(Pair.Mode mode, Source subject, Source partner) {
    return Optional.ofNullable(mode == Pair.Mode.REVISION ? subject.path() : partner.path())
        .map(NotesFile::beside);
  }

  public Notes read() {
    return content().notes();
  }

  /** Reads before it writes, under a lock. A file that cannot be read is never replaced. */
  public void update(UnaryOperator<Notes> change) {
    rewrite(content -> content.with(change.apply(content.notes())));
  }

  void renameAnswer(String from, String to) {
    rewrite(content -> content.withAnswerRenamed(from, to));
  }

  List<String> unknownKeys() {
    return content().unknownKeys();
  }

  static String encode(Notes notes) {
    return NotesJson.EMPTY.with(notes);
  }

  private void rewrite(Function<NotesJson, String> change) {
    SafeFiles.whileLocked(path, () -> SafeFiles.replace(path, change.apply(content())));
  }

  private NotesJson content() {
    return Files.exists(path)
        ? NotesJson.parse(path.toString(), TextFiles.read(path))
        : NotesJson.EMPTY;
  }

  /** Where the value of the last note stands in the file as {@link #update} wrote it. */
  public Span lastValue() {
    return VALUE
        .matcher(TextFiles.read(path))
        .results()
        .map(value -> new Span(value.start(1), value.end(1)))
        .reduce(Span.at(0), (earlier, later) -> later);
  }

  public static String nameOf(Note.Type type) {
    return type.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Optional<Note.Type> typeNamed(@Nullable String name) {
    return Arrays.stream(Note.Type.values()).filter(type -> nameOf(type).equals(name)).findFirst();
  }
}
