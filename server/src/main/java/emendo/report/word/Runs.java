package emendo.report.word;

import emendo.text.Span;
import emendo.workspace.word.Layout;
import emendo.workspace.word.Layout.Placed;
import emendo.workspace.word.Xml;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Finds the runs that hold a stretch of the text, and splits them where it starts and ends. */
final class Runs {
  private final NavigableMap<Integer, Placed> pieces = new TreeMap<>();

  Runs(Layout layout) {
    layout.pieces().forEach(piece -> pieces.put(piece.span().start(), piece));
  }

  List<Element> within(Span span) {
    cut(span.start());
    cut(span.end());
    return pieces.subMap(span.start(), span.end()).values().stream().map(Runs::runOf).toList();
  }

  /** The run that ends at an offset. */
  Optional<Element> before(int offset) {
    cut(offset);
    return Optional.ofNullable(pieces.lowerEntry(offset))
        .map(Map.Entry::getValue)
        .filter(at -> at.span().end() == offset)
        .map(Runs::runOf);
  }

  /** The first run from an offset on. */
  Optional<Element> from(int offset) {
    cut(offset);
    return Optional.ofNullable(pieces.ceilingEntry(offset))
        .map(Map.Entry::getValue)
        .map(Runs::runOf);
  }

  Optional<Element> last() {
    return Optional.ofNullable(pieces.lastEntry()).map(Map.Entry::getValue).map(Runs::runOf);
  }

  /** An empty run that looks like another. */
  static Element like(Element run) {
    Element copy = Xml.create(run, "r");
    Xml.child(run, "rPr").ifPresent(format -> copy.appendChild(untracked(format)));
    return copy;
  }

  /** A copy of a run's or a paragraph's properties, without their history and section. */
  static Element untracked(Element properties) {
    Element copy = (Element) properties.cloneNode(true);
    Xml.below(copy, "rPrChange", "pPrChange", "sectPr", "ins", "del").forEach(Xml::remove);
    return copy;
  }

  /** The run, or the tracked deletion that has come to hold it. */
  static Element outermost(Element run) {
    return Xml.is(run.getParentNode(), "del") ? (Element) run.getParentNode() : run;
  }

  static Element enclosing(String name, Node node) {
    Node parent = node.getParentNode();
    return Xml.is(parent, name) ? (Element) parent : enclosing(name, parent);
  }

  private void cut(int offset) {
    Optional.ofNullable(pieces.lowerEntry(offset))
        .map(Map.Entry::getValue)
        .filter(piece -> offset < piece.span().end())
        .filter(piece -> piece.element().getTextContent().length() == piece.span().length())
        .ifPresent(
            piece -> {
              Element head = piece.element();
              Element tail = (Element) head.cloneNode(false);
              String text = head.getTextContent();
              int start = piece.span().start();
              Xml.setText(head, text.substring(0, offset - start));
              Xml.setText(tail, text.substring(offset - start));
              Xml.putAfter(head, tail);
              pieces.put(start, new Placed(head, new Span(start, offset)));
              pieces.put(offset, new Placed(tail, new Span(offset, piece.span().end())));
            });
  }

  private static Element runOf(Placed piece) {
    return alone(piece.element());
  }

  /** Gives each part of the run that holds {@code content} a run of its own. */
  static Element alone(Element content) {
    Element run = enclosing("r", content);
    List<Element> parts = Xml.children(run).stream().filter(part -> !Xml.is(part, "rPr")).toList();
    for (int i = parts.size() - 1; i > 0; i--) {
      Element own = like(run);
      own.appendChild(parts.get(i));
      Xml.putAfter(run, own);
    }
    return enclosing("r", content);
  }
}
