package emendo.workspace.word;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Finds and makes WordprocessingML elements by their local names. */
public final class Xml {
  private static final Set<String> TRANSITIONAL_AND_STRICT =
      Set.of(
          "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
          "http://purl.oclc.org/ooxml/wordprocessingml/main");

  private static final String NO_CONTENT = "\\w+(Start|End|Pr)|proofErr";

  private Xml() {}

  /** The local name of one of Word's elements; empty for any other node. */
  public static String name(@Nullable Node node) {
    return node instanceof Element
            && TRANSITIONAL_AND_STRICT.contains(String.valueOf(node.getNamespaceURI()))
        ? node.getLocalName()
        : "";
  }

  public static boolean is(@Nullable Node node, String... names) {
    return List.of(names).contains(name(node));
  }

  public static String attribute(Element element, String name) {
    return element.getAttributeNS(element.getNamespaceURI(), name);
  }

  public static List<Element> children(Node parent) {
    List<Element> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element element) {
        children.add(element);
      }
    }
    return children;
  }

  /** The element at the end of a path of first children with these names. */
  public static Optional<Element> child(Element parent, String... path) {
    Optional<Element> found = Optional.of(parent);
    for (String name : path) {
      found = found.flatMap(each -> children(each).stream().filter(c -> is(c, name)).findFirst());
    }
    return found;
  }

  static Optional<String> value(Element parent, String... path) {
    return child(parent, path).map(found -> attribute(found, "val"));
  }

  /** The elements below one that have any of these names, or all of them, in document order. */
  public static List<Element> below(Element root, String... names) {
    NodeList all = root.getElementsByTagNameNS(root.getNamespaceURI(), "*");
    return IntStream.range(0, all.getLength())
        .mapToObj(index -> (Element) all.item(index))
        .filter(each -> names.length == 0 || is(each, names))
        .toList();
  }

  public static Optional<Element> next(Node node) {
    Node next = node.getNextSibling();
    while (next != null && !(next instanceof Element)) {
      next = next.getNextSibling();
    }
    return Optional.ofNullable((Element) next);
  }

  /** The paragraph that this one would join if its mark were deleted. */
  public static Optional<Element> nextParagraph(Element paragraph) {
    Optional<Element> next = following(paragraph);
    while (next.filter(each -> isWrapper(each) || name(each).matches(NO_CONTENT)).isPresent()) {
      Element passed = next.get();
      next =
          isWrapper(passed) && !children(passed).isEmpty()
              ? Optional.of(children(passed).get(0))
              : following(passed);
    }
    return next.filter(each -> is(each, "p"));
  }

  /** The next element, which may lie past the end of a content control. */
  private static Optional<Element> following(Node node) {
    return next(node)
        .or(
            () ->
                Optional.ofNullable(node.getParentNode())
                    .filter(Xml::isWrapper)
                    .flatMap(Xml::following));
  }

  /** Whether it only wraps text, which flows in and out of it: Google Docs writes many. */
  static boolean isWrapper(@Nullable Node node) {
    return is(node, "sdt", "sdtContent", "customXml");
  }

  /** A new element for the document of {@code peer}, with attributes' names and values in turn. */
  public static Element create(Element peer, String name, String... attributes) {
    String namespace = peer.getNamespaceURI();
    Element element = peer.getOwnerDocument().createElementNS(namespace, "w:" + name);
    for (int i = 0; i < attributes.length; i += 2) {
      element.setAttributeNS(namespace, "w:" + attributes[i], attributes[i + 1]);
    }
    return element;
  }

  public static Element append(Element parent, String name, String... attributes) {
    return (Element) parent.appendChild(create(parent, name, attributes));
  }

  public static void setText(Element holder, String text) {
    holder.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
    holder.setTextContent(text);
  }

  public static void putBefore(Node anchor, Node node) {
    anchor.getParentNode().insertBefore(node, anchor);
  }

  public static void putAfter(Node anchor, Node node) {
    anchor.getParentNode().insertBefore(node, anchor.getNextSibling());
  }

  public static void remove(Node node) {
    if (node.getParentNode() != null) {
      node.getParentNode().removeChild(node);
    }
  }

  public static void rename(Element element, String name) {
    element.getOwnerDocument().renameNode(element, element.getNamespaceURI(), "w:" + name);
  }
}
