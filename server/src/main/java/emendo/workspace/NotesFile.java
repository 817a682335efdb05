package emendo.workspace;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import emendo.review.Anchor;
import emendo.review.Note;
import emendo.review.Notes;
import emendo.text.BadInputException;
import emendo.text.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The notes on a pair, as {@code X.emendo.json} beside the draft or the reference. */
public record NotesFile(Path path) {
  public static final String SUFFIX = ".emendo.json";
  private static final int VERSION = 1;
  private static final Pattern VALUE = Pattern.compile("(?m)^ *\"value\": \"(.*)\",?$");
  private static final Gson JSON =
      new GsonBuilder()
          .setPrettyPrinting()
          .disableHtmlEscaping()
          .setStrictness(Strictness.STRICT)
          .create();

  private record Header(@Nullable Integer version) {}

  private record Stored(int version, @Nullable List<@Nullable StoredNote> notes) {}

  private record StoredNote(
      @Nullable String type,
      @Nullable String before,
      @Nullable String text,
      @Nullable String after,
      @Nullable Integer occurrence,
      @Nullable String value,
      @Nullable String answer) {}

  /** The notes of a draft, or those that all answers to a reference share. */
  public static NotesFile beside(Path text) {
    return new NotesFile(text.resolveSibling(FileName.stemOf(text) + SUFFIX));
  }

  /** Empty while the text that they would lie beside has never been saved. */
  public static Optional<NotesFile> of(Pair.Mode mode, Source subject, Source partner) {
    return Optional.ofNullable(mode == Pair.Mode.REVISION ? subject.path() : partner.path())
        .map(NotesFile::beside);
  }

  public Notes read() {
    if (!Files.exists(path)) {
      return Notes.NONE;
    }
    String text = TextFiles.read(path);
    try {
      Header header = JSON.fromJson(text, Header.class);
      if (header == null || header.version == null || header.version < 1) {
        throw damaged("it has no version");
      }
      if (header.version > VERSION) {
        throw new BadInputException(
            path
                + " was written by a newer Emendo. Update Emendo to read it. The file was not changed.");
      }
      List<@Nullable StoredNote> notes = JSON.fromJson(text, Stored.class).notes;
      if (notes == null) {
        throw damaged("it has no list of notes");
      }
      return new Notes(notes.stream().map(this::fromStored).toList());
    } catch (JsonParseException e) {
      throw damaged(
          "it is not valid JSON"
              + String.valueOf(e.getMessage()).replaceFirst("(?s).*?( at line \\d+).*|.*", "$1"));
    }
  }

  /** Reads before it writes, so a file that cannot be read is never replaced. */
  public void update(UnaryOperator<Notes> change) {
    TextFiles.replace(path, encode(change.apply(read())));
  }

  static String encode(Notes notes) {
    List<@Nullable StoredNote> stored = notes.all().stream().map(NotesFile::toStored).toList();
    return JSON.toJson(new Stored(VERSION, stored)) + "\n";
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

  private Note fromStored(@Nullable StoredNote note) {
    if (note == null) {
      throw damaged("a note is null");
    }
    Note.Type type =
        typeNamed(note.type)
            .orElseThrow(() -> damaged("there is no type of note \"" + note.type + "\""));
    Anchor at =
        note.text == null
            ? null
            : new Anchor(
                orEmpty(note.before),
                note.text,
                orEmpty(note.after),
                Math.max(0, Objects.requireNonNullElse(note.occurrence, 0)));
    return new Note(type, at, orEmpty(note.value), orEmpty(note.answer));
  }

  private static StoredNote toStored(Note note) {
    Anchor at = note.at();
    String answer = note.answer().isEmpty() ? null : note.answer();
    return at == null
        ? new StoredNote(nameOf(note.type()), null, null, null, null, note.value(), answer)
        : new StoredNote(
            nameOf(note.type()),
            at.before(),
            at.text(),
            at.after(),
            at.occurrence() == 0 ? null : at.occurrence(),
            note.value(),
            answer);
  }

  private static String orEmpty(@Nullable String text) {
    return Objects.requireNonNullElse(text, "");
  }

  private BadInputException damaged(String how) {
    return new BadInputException(
        path + " is damaged: " + how + ". Mend it or move it away. The file was not changed.");
  }
}
