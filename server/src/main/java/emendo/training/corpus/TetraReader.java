package emendo.training.corpus;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads a paper of the TETRA corpus (Mita et al. 2022). An edit's first type is its label. */
final class TetraReader {
  private TetraReader() {}

  static List<MarkedText> read(Path file, String content) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    // The published corpus has one edit whose type has no value.
    String mended = content.replace("<edit type= crr=", "<edit crr=");
    try {
      return List.of(paper(factory.createXMLStreamReader(new StringReader(mended))));
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
      throw Corpus.malformed(file, line, "expected XML with <text> and <edit> elements");
    }
  }

  private static MarkedText paper(XMLStreamReader xml) throws XMLStreamException {
    MarkedWords text = new MarkedWords();
    while (xml.hasNext()) {
      if (xml.next() != XMLStreamReader.START_ELEMENT) {
        continue;
      }
      switch (xml.getLocalName()) {
        case "text" -> text.keep(List.of(xml.getElementText().strip()));
        case "edit" -> {
          String label = attribute(xml, "type").split(";", -1)[0].strip();
          String correction = attribute(xml, "crr");
          text.mark(List.of(xml.getElementText().strip()), List.of(correction), label);
        }
        default -> text.keep(List.of("\n\n"));
      }
    }
    return text.build();
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "").strip();
  }
}
