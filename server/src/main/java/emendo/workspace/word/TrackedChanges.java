package emendo.workspace.word;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Accepts and rejects the tracked changes to a part's text, as Word does. */
public final class TrackedChanges {
  private TrackedChanges() {}

  static List<Element> in(Element part) {
    return Xml.below(part, "ins", "del", "moveTo", "moveFrom", "cellIns", "cellDel");
  }

  static String author(Element changeOrComment) {
    return Xml.attribute(changeOrComment, "author").strip();
  }

  /** What Emendo tracked is nobody's marking until it is accepted, so every view rejects it. */
  static boolean isSuggestion(Element change) {
    return author(change).equals(Comment.EMENDO);
  }

  /** Leaves the part as the view sees it, with no change to its text still tracked. */
  public static void settle(Element part, View view) {
    List<Element> changes = in(part);
    Set<Element> secondThoughts = secondThoughts(changes, view);
    Set<Element> unended = new HashSet<>();
    for (Element change : changes) {
      boolean accepted =
          !isSuggestion(change)
              && !view.undone().contains(author(change))
              && !secondThoughts.contains(change);
      boolean stays = Xml.is(change, "ins", "moveTo", "cellIns") == accepted;
      Node parent = change.getParentNode();
      if (!Xml.name(parent).endsWith("Pr")) {
        settleText(change, stays);
      } else if (!stays && Xml.is(parent, "trPr", "tcPr")) {
        Xml.remove(parent.getParentNode());
      } else if (!stays && Xml.is(parent, "rPr") && Xml.is(parent.getParentNode(), "pPr")) {
        unended.add((Element) parent.getParentNode().getParentNode());
      }
      Xml.remove(change);
    }
    if (!changes.isEmpty()) {
      Xml.below(part).forEach(element -> tidy(element, unended));
    }
  }

  /**
   * Where someone else replaced words that a chosen author had put in, accepting that would leave
   * half of each correction. So it is rejected.
   */
  private static Set<Element> secondThoughts(List<Element> changes, View view) {
    Set<Element> found = new HashSet<>();
    for (Element change : changes) {
      if (!view.counts(author(change))
          && Xml.is(change, "del")
          && change.getParentNode() instanceof Element around
          && Xml.is(around, "ins")
          && view.counts(author(around))) {
        found.add(change);
        Xml.next(around)
            .filter(next -> Xml.is(next, "ins") && author(next).equals(author(change)))
            .ifPresent(found::add);
      }
    }
    return found;
  }

  /** A comment outlives the words that it was made on. */
  private static void settleText(Element change, boolean stays) {
    if (stays) {
      Xml.children(change).forEach(child -> Xml.putBefore(change, child));
      return;
    }
    for (Element anchor : Xml.below(change)) {
      if (Xml.is(anchor, "commentRangeStart", "commentRangeEnd", "bookmarkStart", "bookmarkEnd")) {
        Xml.putBefore(change, anchor);
      } else if (Xml.is(anchor, "commentReference")) {
        Element run = Xml.create(change, "r");
        run.appendChild(anchor);
        Xml.putBefore(change, run);
      }
    }
  }

  private static void tidy(Element element, Set<Element> unended) {
    switch (Xml.name(element)) {
      case "delText" -> Xml.rename(element, "t");
      case "delInstrText" -> Xml.rename(element, "instrText");
      case "moveFromRangeStart", "moveFromRangeEnd", "moveToRangeStart", "moveToRangeEnd" ->
          Xml.remove(element);
      case "tbl" -> {
        if (Xml.below(element, "tc").isEmpty()) {
          Xml.remove(element);
        }
      }
      case "p" -> {
        if (unended.contains(element)) {
          Xml.nextParagraph(element).ifPresent(next -> join(element, next));
        }
      }
      default -> {}
    }
  }

  /** A paragraph's look is kept in its mark, so the two take the look of the second. */
  private static void join(Element paragraph, Element next) {
    Node place =
        Xml.children(next).stream().filter(child -> !Xml.is(child, "pPr")).findFirst().orElse(null);
    Xml.children(paragraph).stream()
        .filter(child -> !Xml.is(child, "pPr"))
        .forEach(child -> next.insertBefore(child, place));
    Node emptied = paragraph;
    while (Xml.isWrapper(emptied.getParentNode())
        && Xml.children(emptied.getParentNode()).stream()
                .filter(child -> !Xml.name(child).endsWith("Pr"))
                .count()
            == 1) {
      emptied = emptied.getParentNode();
    }
    Xml.remove(emptied);
  }
}
