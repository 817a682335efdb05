package emendo.report.word;

import emendo.workspace.word.WordPackage;
import emendo.workspace.word.Xml;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Makes the elements that carry an author, a time and an id that no other in the file has. */
final class AuthoredElements {
  /** Word writes and reads the time on the wall, for all the "Z". */
  private final String time =
      LocalDateTime.now(ZoneId.systemDefault())
          .format(DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm':00Z'"));

  private int lastId;

  AuthoredElements(WordPackage file) {
    lastId =
        Stream.concat(
                Stream.of(file.document()),
                file.parts("footnotes", "endnotes", "comments").stream())
            .flatMap(part -> Xml.below(part).stream())
            .map(element -> Xml.attribute(element, "id"))
            .filter(id -> id.matches("\\d{1,9}"))
            .mapToInt(Integer::parseInt)
            .max()
            .orElse(0);
  }

  Element sign(Element peer, String name, String author) {
    return Xml.create(peer, name, "id", nextId(), "author", author, "date", time);
  }

  String nextId() {
    return String.valueOf(++lastId);
  }
}
