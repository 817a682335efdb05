package emendo.review;

import emendo.text.Internal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The notes on a pair, in the order in which they were made. A later one has the last word. */
public record Notes(List<Note> all) {
  public static final Notes NONE = new Notes(List.of());

  public Notes with(Note note) {
    return without(note::rivals).followedBy(new Notes(List.of(note)));
  }

  public Notes without(Predicate<Note> unwanted) {
    return new Notes(all.stream().filter(unwanted.negate()).toList());
  }

  public Notes followedBy(Notes later) {
    return new Notes(Stream.concat(all.stream(), later.all.stream()).toList());
  }

  public List<Note> ofType(Note.Type... types) {
    List<Note.Type> wanted = List.of(types);
    return all.stream().filter(note -> wanted.contains(note.type())).toList();
  }

  Optional<Settings.Focus> focus() {
    return Optional.of(overall(Note.Type.FOCUS, "").strip())
        .filter(codes -> !codes.isEmpty())
        .map(codes -> Settings.Focus.parse(List.of(codes.split("[,\\s]+"))));
  }

  /** The value of the last note of a type that concerns the whole text. */
  @Internal
  public String overall(Note.Type type, String otherwise) {
    return ofType(type).stream()
        .filter(note -> note.at() == null)
        .map(Note::value)
        .reduce(otherwise, (earlier, later) -> later);
  }
}
