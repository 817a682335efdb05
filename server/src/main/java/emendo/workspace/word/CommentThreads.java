package emendo.workspace.word;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Element;

/** What Word keeps about comments in a part of its own, by the id of each one's last paragraph. */
final class CommentThreads {
  private static final String PARAGRAPH_IDS =
      "http://schemas.microsoft.com/office/word/2010/wordml";

  private final Map<String, Element> entries = new HashMap<>();

  CommentThreads(WordPackage file) {
    for (Element part : file.parts("commentsExtended")) {
      Xml.children(part).forEach(entry -> entries.put(Xml.attribute(entry, "paraId"), entry));
    }
  }

  /** A reply is resolved with the comment that it answers. */
  boolean isResolved(Element comment) {
    Optional<Element> entry = entryOf(comment);
    return entry.filter(CommentThreads::isDone).isPresent()
        || entry
            .map(reply -> entries.get(Xml.attribute(reply, "paraIdParent")))
            .filter(CommentThreads::isDone)
            .isPresent();
  }

  /** Drops the entry of a comment that is taken out. Its replies then stand by themselves. */
  void forget(Element comment) {
    entryOf(comment)
        .ifPresent(
            entry -> {
              Xml.remove(entry);
              entries.values().stream()
                  .filter(
                      reply ->
                          Xml.attribute(reply, "paraIdParent")
                              .equals(Xml.attribute(entry, "paraId")))
                  .forEach(
                      reply -> reply.removeAttributeNS(reply.getNamespaceURI(), "paraIdParent"));
            });
  }

  private Optional<Element> entryOf(Element comment) {
    return Xml.below(comment, "p").stream()
        .map(paragraph -> paragraph.getAttributeNS(PARAGRAPH_IDS, "paraId"))
        .filter(entries::containsKey)
        .map(entries::get)
        .findFirst();
  }

  private static boolean isDone(Element entry) {
    return List.of("1", "true", "on").contains(Xml.attribute(entry, "done"));
  }
}
