package emendo.workspace;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import emendo.review.Anchor;
import emendo.review.Note;
import emendo.review.Notes;
import emendo.text.BadInputException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The content of a notes file. What someone typed into it is written back, understood or not. */
final class NotesJson {
  private static final int VERSION = 1;

  /** For the files that a tutor may read and edit by hand. */
  static final Gson JSON =
      new GsonBuilder()
          .setPrettyPrinting()
          .disableHtmlEscaping()
          .setStrictness(Strictness.STRICT)
          .create();

  private static final List<String> KEYS =
      Arrays.stream(StoredNote.class.getRecordComponents()).map(RecordComponent::getName).toList();

  static final NotesJson EMPTY = parse("", JSON.toJson(new Stored(VERSION, List.of())));

  private final JsonObject root;
  private final List<Note> notes;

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

  private NotesJson(JsonObject root, List<Note> notes) {
    this.root = root;
    this.notes = notes;
  }

  /** {@code name} is what a message calls the file. */
  static NotesJson parse(String name, String text) {
    try {
      Header header = JSON.fromJson(text, Header.class);
      if (header == null || header.version == null || header.version < 1) {
        throw damaged(name, "it has no version");
      }
      if (header.version > VERSION) {
        throw new BadInputException(
            name
                + " was written by a newer Emendo. Update Emendo to read it. The file was not changed.");
      }
      List<@Nullable StoredNote> notes = JSON.fromJson(text, Stored.class).notes;
      if (notes == null) {
        throw damaged(name, "it has no list of notes");
      }
      return new NotesJson(
          JSON.fromJson(text, JsonObject.class),
          notes.stream().map(note -> fromStored(name, note)).toList());
    } catch (JsonParseException e) {
      throw damaged(
          name,
          "it is not valid JSON"
              + String.valueOf(e.getMessage()).replaceFirst("(?s).*?( at line \\d+).*|.*", "$1"));
    }
  }

  Notes notes() {
    return new Notes(notes);
  }

  /** A sentence for each key of a note that has no effect. */
  List<String> unknownKeys() {
    return IntStream.range(0, notes.size())
        .boxed()
        .flatMap(
            i ->
                typed(i).keySet().stream()
                    .filter(key -> !KEYS.contains(key))
                    .map(
                        key ->
                            "Note %d has the key \"%s\", which has no effect. A note's text goes under \"value\", and the words that it is about under \"text\"."
                                .formatted(i + 1, key)))
        .toList();
  }

  /** The file's text with these notes in place of its own. */
  String with(Notes changed) {
    List<Integer> unused = new ArrayList<>(IntStream.range(0, notes.size()).boxed().toList());
    JsonArray list = new JsonArray();
    for (Note note : changed.all()) {
      Integer same = unused.stream().filter(i -> notes.get(i).equals(note)).findFirst().orElse(-1);
      list.add(unused.remove(same) ? typed(same) : written(note, changed));
    }
    JsonObject file = root.deepCopy();
    file.add("notes", list);
    return JSON.toJson(file) + "\n";
  }

  /** The file's text, with the notes on one answer following that answer to its new name. */
  String withAnswerRenamed(String from, String to) {
    JsonObject file = root.deepCopy();
    for (int i = 0; i < notes.size(); i++) {
      if (notes.get(i).answer().equals(from)) {
        file.getAsJsonArray("notes").get(i).getAsJsonObject().addProperty("answer", to);
      }
    }
    return JSON.toJson(file) + "\n";
  }

  /** A note that takes another's place inherits the keys that nobody has seen the effect of. */
  private JsonElement written(Note note, Notes changed) {
    JsonObject json = JSON.toJsonTree(toStored(note)).getAsJsonObject();
    for (int i = 0; i < notes.size(); i++) {
      Note old = notes.get(i);
      if (old.type() == note.type()
          && Objects.equals(old.at(), note.at())
          && !changed.all().contains(old)) {
        typed(i).entrySet().stream()
            .filter(member -> !KEYS.contains(member.getKey()))
            .forEach(member -> json.add(member.getKey(), member.getValue()));
      }
    }
    return json;
  }

  private JsonObject typed(int index) {
    return root.getAsJsonArray("notes").get(index).getAsJsonObject();
  }

  private static Note fromStored(String name, @Nullable StoredNote note) {
    if (note == null) {
      throw damaged(name, "a note is null");
    }
    Note.Type type =
        NotesFile.typeNamed(note.type)
            .orElseThrow(() -> damaged(name, "there is no type of note \"" + note.type + "\""));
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
    String type = NotesFile.nameOf(note.type());
    String answer = note.answer().isEmpty() ? null : note.answer();
    return at == null
        ? new StoredNote(type, null, null, null, null, note.value(), answer)
        : new StoredNote(
            type,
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

  private static BadInputException damaged(String name, String how) {
    return new BadInputException(
        name + " is damaged: " + how + ". Mend it or move it away. The file was not changed.");
  }
}
