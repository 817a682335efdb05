package emendo.report.word;

import emendo.report.Inert;
import emendo.workspace.word.WordPackage;
import emendo.workspace.word.Xml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.w3c.dom.Element;

/** A Word file in Emendo's own styles, written from top to bottom. */
final class NewDocument {
  private final WordPackage file = WordPackage.create(template("document"));
  private final Element end = Xml.child(file.document(), "body", "sectPr").orElseThrow();

  /** {@code header} stands at the top of each page. */
  NewDocument(String header) {
    List.of("styles", "numbering", "settings").forEach(kind -> file.add(kind, template(kind)));
    Element line = Xml.child(file.add("header", template("header")), "p").orElseThrow();
    write(Xml.append(line, "r"), header);
  }

  WordPackage file() {
    return file;
  }

  Element paragraph(String style) {
    Element paragraph = Xml.create(end, "p");
    Xml.append(Xml.append(paragraph, "pPr"), "pStyle", "val", style);
    Xml.putBefore(end, paragraph);
    return paragraph;
  }

  /** Adds text to a run, with a stand-in for each character that XML cannot hold. */
  static Element write(Element run, String text) {
    Element holder = Xml.append(run, "t");
    Xml.setText(holder, Inert.withoutControls(text).replaceAll("[\\uFFFE\\uFFFF]", "\uFFFD"));
    return holder;
  }

  private static byte[] template(String kind) {
    try (InputStream in = NewDocument.class.getResourceAsStream(kind + ".xml")) {
      return Objects.requireNonNull(in).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
