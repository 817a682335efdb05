package emendo.workspace.word;

import emendo.review.Limits;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.workspace.word.Layout.Placed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.w3c.dom.Element;

/** Reads parts that hold no tracked changes. A blank line sets paragraphs and cells apart. */
final class TextReader {
  private static final Set<String> OFF = Set.of("0", "false", "off");

  private final Function<Element, String> labels;
  private final StringBuilder text = new StringBuilder();
  private final List<Placed> pieces = new ArrayList<>();
  private final List<Placed> paragraphs = new ArrayList<>();
  private final Map<String, Span> commented = new HashMap<>();

  private TextReader(Function<Element, String> labels) {
    this.labels = labels;
  }

  /** {@code labels} gives what stands before each paragraph, and is asked in document order. */
  static Layout read(List<Element> parts, Function<Element, String> labels) {
    TextReader reader = new TextReader(labels);
    parts.forEach(part -> reader.readChildren(part, new ArrayList<>()));
    String text = reader.text.substring(0, Math.max(0, reader.text.length() - 1));
    int end = Math.max(0, text.length() - 1);
    reader.commented.replaceAll(
        (id, span) -> new Span(Math.min(span.start(), end), Math.min(span.end(), end)));
    return new Layout(text, reader.pieces, reader.paragraphs, reader.commented);
  }

  private void readChildren(Element parent, List<Element> textBoxes) {
    List<Element> children = new ArrayList<>(Xml.children(parent));
    children.removeAll(MarksLine.in(parent));
    for (Element element : children) {
      switch (Xml.name(element)) {
        case "p" -> readParagraph(element);
        case "t" -> add(element, element.getTextContent().replaceAll("[\r\n]", " "));
        case "tab", "ptab" -> add(element, "\t");
        case "br", "cr" -> add(element, "\n");
        case "noBreakHyphen" -> add(element, "-");
        case "txbxContent" -> textBoxes.add(element);
        case "commentRangeStart", "commentRangeEnd" ->
            commented.merge(Xml.attribute(element, "id"), Span.at(text.length()), Span::union);
        case "commentReference" ->
            commented.putIfAbsent(Xml.attribute(element, "id"), Span.at(text.length()));
        default -> {
          if (isShown(element)) {
            readChildren(element, textBoxes);
          }
        }
      }
    }
  }

  /** A text box is read after the paragraph that it hangs from, so as to cut no sentence. */
  private void readParagraph(Element paragraph) {
    int start = text.length();
    int firstPiece = pieces.size();
    List<Element> textBoxes = new ArrayList<>();
    text.append(labels.apply(paragraph));
    readChildren(paragraph, textBoxes);
    if (text.substring(start).chars().allMatch(c -> Tokenizer.isSpace((char) c))) {
      text.setLength(start);
      pieces.subList(firstPiece, pieces.size()).clear();
    } else {
      paragraphs.add(new Placed(paragraph, new Span(start, text.length())));
      text.append("\n\n");
    }
    textBoxes.forEach(box -> readChildren(box, new ArrayList<>()));
  }

  /** Not so: properties, hidden text, a form's prompt, a pronunciation guide, a separator. */
  private static boolean isShown(Element element) {
    return switch (Xml.name(element)) {
      case "pPr", "rPr", "rt" -> false;
      case "footnote", "endnote" -> Xml.attribute(element, "type").matches("(normal)?");
      case "r" -> !isOn(element, "rPr", "vanish");
      case "sdt" -> !isOn(element, "sdtPr", "showingPlcHdr");
      default -> !isTwinOfTextBox(element);
    };
  }

  /** Word gives older programs a fallback: for a text box a second copy, for an emoji its text. */
  private static boolean isTwinOfTextBox(Element element) {
    return element.getLocalName().equals("Fallback")
        && element.getElementsByTagNameNS("*", "txbxContent").getLength() > 0;
  }

  private static boolean isOn(Element element, String... path) {
    return Xml.value(element, path).filter(value -> !OFF.contains(value)).isPresent();
  }

  private void add(Element element, String characters) {
    // Past the limit the text is refused, so the rest need not fill the heap.
    if (!characters.isEmpty() && text.length() <= Limits.TEXT_BYTES + 1) {
      pieces.add(new Placed(element, new Span(0, characters.length()).shift(text.length())));
      text.append(characters);
    }
  }
}
