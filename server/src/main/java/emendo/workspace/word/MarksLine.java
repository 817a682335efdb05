package emendo.workspace.word;

import emendo.text.Internal;
import java.util.ArrayList;
import java.util.List;
import org.w3c.dom.Element;

/**
 * The line with the tutor's marks that heads a student's copy. A bookmark, which other programs
 * keep too, sets it apart from the student's text.
 */
@Internal
public final class MarksLine {
  public static final String BOOKMARK = "EmendoMarks";

  private MarksLine() {}

  /** Takes out one that an earlier copy has, and its paragraph if nothing else was typed there. */
  public static void removeFrom(Element document) {
    for (Element paragraph : Xml.below(document, "p")) {
      List<Element> line = in(paragraph);
      line.forEach(Xml::remove);
      if (!line.isEmpty() && Xml.below(paragraph, "r").isEmpty()) {
        Xml.remove(paragraph);
      }
    }
  }

  /** The children of a paragraph that make it up, if any. */
  static List<Element> in(Element paragraph) {
    List<Element> line = new ArrayList<>();
    for (Element child : Xml.children(paragraph)) {
      if (!line.isEmpty()
          || (Xml.is(child, "bookmarkStart") && Xml.attribute(child, "name").equals(BOOKMARK))) {
        line.add(child);
        if (Xml.is(child, "bookmarkEnd")
            && Xml.attribute(child, "id").equals(Xml.attribute(line.get(0), "id"))) {
          return line;
        }
      }
    }
    return List.of();
  }
}
