package emendo.report.word;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.workspace.word.WordPackage;
import emendo.workspace.word.Xml;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Adds comments to a document, after those that it has. */
final class Margin {
  private final Element comments;
  private final Signer signer;

  /** One comment: a title in bold, and text below it. Either may be empty. */
  record Remark(String author, String title, String text) {}

  Margin(WordPackage file, Signer signer) {
    this.signer = signer;
    String empty = "<w:comments xmlns:w=\"" + file.document().getNamespaceURI() + "\"/>";
    comments =
        file.parts("comments").stream()
            .findFirst()
            .orElseGet(() -> file.add("comments", empty.getBytes(UTF_8)));
  }

  /** {@code words} are runs or tracked changes, in order. */
  void add(List<Element> words, List<Remark> remarks) {
    Element first = words.get(0);
    Element last = words.get(words.size() - 1);
    for (Remark remark : remarks) {
      String id = write(remark);
      Element end = Xml.create(last, "commentRangeEnd", "id", id);
      Element reference = Xml.create(last, "r");
      Xml.append(reference, "commentReference", "id", id);
      Xml.putBefore(first, Xml.create(first, "commentRangeStart", "id", id));
      Xml.putAfter(last, end);
      Xml.putAfter(end, reference);
      last = reference;
    }
  }

  private String write(Remark remark) {
    Element comment = signer.sign(comments, "comment", remark.author);
    comment.setAttributeNS(comment.getNamespaceURI(), "w:initials", initials(remark.author));
    comments.appendChild(comment);
    if (!remark.title.isEmpty()) {
      Element run = Xml.append(paragraph(comment), "r");
      Xml.append(Xml.append(run, "rPr"), "b");
      NewDocument.write(run, remark.title);
    }
    remark
        .text
        .lines()
        .forEach(line -> NewDocument.write(Xml.append(paragraph(comment), "r"), line));
    return Xml.attribute(comment, "id");
  }

  private static Element paragraph(Element comment) {
    boolean isFirst = !comment.hasChildNodes();
    Element paragraph = Xml.append(comment, "p");
    Xml.append(Xml.append(paragraph, "pPr"), "pStyle", "val", "CommentText");
    if (isFirst) {
      Xml.append(Xml.append(paragraph, "r"), "annotationRef");
    }
    return paragraph;
  }

  private static String initials(String name) {
    return Stream.of(name.split("\\s+"))
        .filter(word -> !word.isEmpty())
        .map(word -> Character.toString(word.codePointAt(0)))
        .collect(Collectors.joining());
  }
}
