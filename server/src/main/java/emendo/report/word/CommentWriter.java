package emendo.report.word;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.workspace.word.WordPackage;
import emendo.workspace.word.Xml;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Adds comments to a document, after those that it has. */
final class CommentWriter {
  private static final String HALF_POINTS = "18";

  private final Element comments;
  private final AuthoredElements authored;

  /** One comment: a title in bold, and text below it. Either may be empty. */
  record Remark(String author, String title, String text) {}

  CommentWriter(WordPackage file, AuthoredElements authored) {
    this.authored = authored;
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
    Element comment = authored.sign(comments, "comment", remark.author);
    comment.setAttributeNS(comment.getNamespaceURI(), "w:initials", initials(remark.author));
    comments.appendChild(comment);
    if (!remark.title.isEmpty()) {
      addLine(comment, remark.title, true);
    }
    remark.text.lines().forEach(line -> addLine(comment, line, false));
    return Xml.attribute(comment, "id");
  }

  /** The look is set directly, since a student's file may have no style for comments. */
  private static void addLine(Element comment, String text, boolean bold) {
    boolean isFirst = !comment.hasChildNodes();
    Element paragraph = Xml.append(comment, "p");
    Xml.append(
        Xml.append(paragraph, "pPr"), "spacing", "after", "0", "line", "240", "lineRule", "auto");
    if (isFirst) {
      Xml.append(Xml.append(paragraph, "r"), "annotationRef");
    }
    Element run = Xml.append(paragraph, "r");
    Element format = Xml.append(run, "rPr");
    if (bold) {
      Xml.append(format, "b");
    }
    Xml.append(format, "sz", "val", HALF_POINTS);
    NewDocument.write(run, text);
  }

  private static String initials(String name) {
    return Stream.of(name.split("\\s+"))
        .filter(word -> !word.isEmpty())
        .map(word -> Character.toString(word.codePointAt(0)))
        .collect(Collectors.joining());
  }
}
